package weft.setup;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import weft.chip.router.RouterParams;
import weft.error.BadInputException;
import weft.error.RunFailedException;
import weft.fabric.Chips;
import weft.fabric.Fabric;
import weft.routing.DeadlockProof;
import weft.routing.Routes;
import weft.topology.Distances;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.HostModel;
import weft.traffic.Traffic;

/**
 * A network, and its traffic.
 *
 * @param clockMhz shows times beside cycles, and turns the computing of a schedule or a trace into cycles
 */
public record NetworkDesign(
        Chips chips, Optional<NicDesign> nic, Faults faults, Traffic traffic, double clockMhz, Origin origin)
        implements Design {
    public static final double USUAL_CLOCK_MHZ = 312.5;

    /** A whole network without NICs, at the usual clock. */
    public static NetworkDesign of(Chips chips, Traffic traffic) {
        return new NetworkDesign(chips, Optional.empty(), Faults.NONE, traffic, USUAL_CLOCK_MHZ, Origin.PROGRAM);
    }

    /** Fails for a network that can be described, but is too large to build or to send traffic through. */
    public void requireBuildable() {
        if (topology().nodes() > Topology.MAX_NODES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s%s has %,d nodes, but this command would have to build it, and the limit for that is %,d. Only describe and route work at any size.",
                    origin.of(Origin.Choice.SIZE),
                    topology().name(),
                    topology().nodes(),
                    Topology.MAX_NODES));
        }
    }

    public Topology topology() {
        return chips.paths().topology();
    }

    /** What the user must be told beside any result. */
    public List<String> warnings() {
        return Stream.concat(chips.paths().warnings().stream(), chips.buffers().flatMap(this::ifShort).stream())
                .toList();
    }

    private Optional<String> ifShort(Chips.Buffers buffers) {
        if (buffers.flits() >= buffers.enough()) {
            return Optional.empty();
        }
        return Optional.of(String.format(
                Locale.ROOT,
                "buffers of %d %s are too short for one channel to fill a link: a credit takes up to %d cycles to come back%s. Make %s at least %d%s",
                buffers.flits(),
                buffers.flits() == 1 ? "flit" : "flits",
                buffers.roundTrip(),
                buffers.claimFlits() > 1 ? ", and a packet needs " + buffers.claimFlits() + " to enter" : "",
                origin.nameOf(Origin.Choice.BUFFER_FLITS),
                buffers.enough(),
                buffers.enough() > RouterParams.MAX_BUFFER_FLITS
                        ? ", or since that is beyond its limit, make the packets shorter"
                        : ""));
    }

    public Routes routes() {
        return new Routes(chips.paths(), faults, nic.isPresent());
    }

    /** The shortest distances in what the faults leave of the network. */
    public Distances distances() {
        return faults.isEmpty() ? topology().distances() : Distances.search(topology(), faults);
    }

    public Optional<HostModel> hosts() {
        return nic.map(NicDesign::host);
    }

    /** The same hardware, with no delay of its hosts longer than some cycles. */
    public NetworkDesign hurried(int cycles) {
        return new NetworkDesign(
                chips,
                nic.map(part -> new NicDesign(part.params(), part.host().hurried(cycles))),
                faults,
                traffic,
                clockMhz,
                origin);
    }

    public NetworkDesign with(Traffic other) {
        return new NetworkDesign(chips, nic, faults, other, clockMhz, origin);
    }

    /** The same design, with its pattern at another load. */
    public NetworkDesign atLoad(double load) {
        return with(traffic.atLoad(load));
    }

    /** The same design, with equal chips that may have their routes computed already. */
    public NetworkDesign sharing(Chips equal) {
        return new NetworkDesign(equal, nic, faults, traffic, clockMhz, origin);
    }

    /** The design without its origin, so that it equals any other that gives the same results. */
    public NetworkDesign anonymous() {
        return new NetworkDesign(chips, nic, faults, traffic, clockMhz, Origin.PROGRAM);
    }

    public Senders senders() {
        return new Senders(this);
    }

    /** The hardware, once its channel dependencies are proved acyclic. */
    public Fabric build() {
        if (nic.isEmpty()) {
            return buildChips();
        }
        requireNoDeadlock();
        return Fabric.withNics(chips, nic.get().params(), faults);
    }

    /** As {@link #build}, but without NICs. */
    public Fabric buildChips() {
        requireNoDeadlock();
        return Fabric.of(chips, faults);
    }

    /** Why the design is refused, if its routes can deadlock. */
    public Optional<String> deadlock() {
        return chips.proveQuickly(faults).filter(proof -> !proof.holds()).map(this::refusal);
    }

    /** The message for a proof that failed. It blames the virtual channels if more of them would do. */
    public String refusal(DeadlockProof proof) {
        Origin.Choice channels = Origin.Choice.NUMBER_OF_VIRTUAL_CHANNELS;
        return (fewestVcs().isPresent()
                        ? origin.of(channels) + origin.nameOf(channels) + " is too small: "
                        : origin.of(Origin.Choice.ROUTING))
                + chips.refusal(proof);
    }

    /** The fewest virtual channels with which Weft's router cannot deadlock here, if it is the chip and any number will do. */
    public OptionalInt fewestVcs() {
        return chips.router()
                .map(router -> DeadlockProof.fewestVcs(router.routing(), faults))
                .orElse(OptionalInt.empty());
    }

    private void requireNoDeadlock() {
        requireBuildable();
        deadlock().ifPresent(refusal -> {
            throw new RunFailedException(refusal);
        });
    }
}
