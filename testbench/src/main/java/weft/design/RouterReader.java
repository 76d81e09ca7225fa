package weft.design;

import java.util.function.Function;
import weft.chip.nic.NicParams;
import weft.chip.router.RouterParams;
import weft.fabric.Routers;
import weft.files.Value;
import weft.parts.Ram;
import weft.routing.HopRouting;

/** Reads the {@code [router]} table. */
final class RouterReader {

    private enum Switching {
        WORMHOLE,
        CUT_THROUGH
    }

    private RouterReader() {}

    /** A key that is not written keeps its value from the defaults, which also give the routing. */
    static Routers read(NetworkReader reader, RouterParams defaults, int packetFlits, boolean hasNic) {
        HopRouting routing = defaults.routing();
        int vcs = reader.get(Key.VCS, defaults.vcs(), value -> value.integer(1, RouterParams.MAX_CHANNELS));
        if (hasNic && vcs * NicParams.VIRTUAL_NETWORKS > RouterParams.MAX_CHANNELS) {
            throw reader.error(
                    Key.VCS,
                    Key.VCS + " must be at most " + RouterParams.MAX_CHANNELS / NicParams.VIRTUAL_NETWORKS
                            + ", since a NIC has " + NicParams.VIRTUAL_NETWORKS + " virtual networks, but is " + vcs);
        }
        int networks = reader.get(
                Key.VIRTUAL_NETWORKS, defaults.virtualNetworks(), value -> value.integer(1, RouterParams.MAX_CHANNELS));
        if (networks * vcs > RouterParams.MAX_CHANNELS) {
            throw reader.error(
                    Key.VIRTUAL_NETWORKS,
                    Key.VIRTUAL_NETWORKS + " times " + Key.VCS + " is " + networks * vcs + ", but a link has at most "
                            + RouterParams.MAX_CHANNELS + " channels");
        }
        int bufferFlits = reader.get(
                Key.BUFFER_FLITS, defaults.bufferFlits(), value -> value.integer(1, RouterParams.MAX_BUFFER_FLITS));
        Switching switching = reader.get(
                Key.SWITCHING,
                defaults.claimFlits() > 1 ? Switching.CUT_THROUGH : Switching.WORMHOLE,
                value -> value.choice(Switching.class));
        if (switching == Switching.CUT_THROUGH && bufferFlits < packetFlits) {
            throw reader.error(
                    Key.SWITCHING,
                    Key.SWITCHING + " is cut-through, so " + Key.BUFFER_FLITS + " (" + bufferFlits
                            + ") must be at least " + Key.PACKET_FLITS + " (" + packetFlits + ")");
        }
        boolean ordered = reader.get(Key.ORDERED, defaults.ordered(), Value::flag);
        if ((ordered || hasNic) && !routing.isDeterminate()) {
            throw reader.error(
                    hasNic ? Key.FLOW_CONTROL : Key.ORDERED,
                    (hasNic ? "a [nic]" : Key.ORDERED)
                            + " needs the packets of one pair of nodes to stay in order, but this routing sends them on several paths");
        }
        Function<Value, Integer> latency = value -> value.integer(1, RouterParams.MAX_LINK_LATENCY);
        int linkLatency = reader.get(Key.LINK_LATENCY, defaults.linkLatency(), latency);
        // A NIC decides the virtual networks and their order, whatever the file says.
        return new Routers(new RouterParams(
                routing,
                vcs,
                hasNic ? reader.note(Key.VIRTUAL_NETWORKS, NicParams.VIRTUAL_NETWORKS) : networks,
                bufferFlits,
                reader.get(Key.FLIT_BITS, defaults.flitBits(), value -> value.integer(1, RouterParams.MAX_FLIT_BITS)),
                switching == Switching.CUT_THROUGH ? packetFlits : 1,
                reader.note(Key.ORDERED, ordered || hasNic),
                reader.get(Key.ARBITER, defaults.arbitration(), value -> value.choice(RouterParams.Arbitration.class)),
                linkLatency,
                routing.topology().hasBypasses()
                        ? reader.get(
                                Key.BYPASS_LATENCY,
                                defaults.bypassLatency() == defaults.linkLatency()
                                        ? linkLatency
                                        : defaults.bypassLatency(),
                                latency)
                        : linkLatency,
                reader.get(Key.RAM, defaults.ram(), value -> value.choice(Ram.class))));
    }
}
