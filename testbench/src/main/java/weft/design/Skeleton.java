package weft.design;

import java.util.Optional;
import weft.chip.router.RouterParams;
import weft.fabric.Chips;
import weft.routing.HopRouting;
import weft.topology.Faults;
import weft.topology.Multistage;
import weft.topology.Topology;
import weft.traffic.Traffic;

/** What {@code network.topology} and its keys give: a graph, and the kind of chip that goes on it. The other tables add the rest. */
interface Skeleton {
    Topology topology();

    /** Reads the keys of the chips. */
    Chips chips(NetworkReader reader, Faults faults, int packetFlits, boolean hasNic);

    /** What the chips are in words, unless they are Weft's routers. Only those can have a NIC. */
    default Optional<String> otherChips() {
        return Optional.empty();
    }

    /** The end of the message for a key that does not apply. */
    default String hint() {
        return "";
    }

    /** Why no fault can be studied, if none can. */
    default Optional<String> refusesFaults() {
        return Optional.empty();
    }

    /** Whether a node can fail, as well as a link. */
    default boolean nodesFail() {
        return true;
    }

    /** The most flits that a packet may have, whatever the keys say. */
    default int longestPacket() {
        return Traffic.MOST_PACKET_FLITS;
    }

    /** What a user's class made, if there is one. */
    default Optional<CustomNetworks.Made> custom() {
        return Optional.empty();
    }

    /** Weft's routers, with routes that know nothing of faults. */
    record OfRouters(HopRouting routing) implements Skeleton {
        @Override
        public Topology topology() {
            return routing.topology();
        }

        @Override
        public Chips chips(NetworkReader reader, Faults faults, int packetFlits, boolean hasNic) {
            return RouterReader.read(reader, RouterParams.defaults(routing), packetFlits, hasNic);
        }
    }

    record OfSwitches(Multistage topology) implements Skeleton {
        @Override
        public Chips chips(NetworkReader reader, Faults faults, int packetFlits, boolean hasNic) {
            return SwitchReader.read(reader, topology, faults);
        }

        @Override
        public Optional<String> otherChips() {
            return Optional.of("switches");
        }

        @Override
        public String hint() {
            return ", whose chips are set in [switch]";
        }

        @Override
        public boolean nodesFail() {
            return false;
        }
    }
}
