package weft.export;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.chip.nic.NicParams;
import weft.chip.switch2.SwitchParams;
import weft.cosim.replay.Subject;
import weft.cosim.replay.Tolerance;
import weft.design.Assumptions;
import weft.design.Chips;
import weft.design.ComponentDesign;
import weft.design.Design;
import weft.design.NetworkDesign;
import weft.design.PrototypeDesign;
import weft.drive.Exercise;
import weft.drive.Lockstep;
import weft.error.BadInputException;
import weft.fabric.Fabric;
import weft.netlist.CellArray;
import weft.sim.model.ArrayModel;
import weft.topology.Topology;
import weft.traffic.HostModel;
import weft.twin.array.ArrayEngine;

/** A design's unit, with the stimulus that tests it. */
public final class Target {
    /** What a network is wanted for, and the most router ports, over all nodes, that this can bear. */
    public enum Purpose {
        WRITING("to write out", 41_000),
        SIMULATING("for a Verilog simulator", 3300),
        SYNTHESIZING("for Yosys", 3300);

        private final String words;
        private final int mostPorts;

        Purpose(String words, int mostPorts) {
            this.words = words;
            this.mostPorts = mostPorts;
        }
    }

    /** Enough for a line that outgrows its seats. */
    private static final int LEAST_BARE_NICS = 12;

    /** A host's delay takes no more than one part in this many of a run, so that many messages see every state. */
    private static final int DELAYS_IN_A_RUN = 50;

    /** The clock constraint of a component, whose design file names no clock. */
    private static final double COMPONENT_MHZ = 100;

    private final Design design;
    private final Subject subject;
    private final @Nullable Fabric network;
    private final @Nullable UartSession session;
    private final LongSupplier delivered;
    private final List<String> assumptions;
    private final List<String> warnings;

    private Target(
            Design design,
            Subject subject,
            @Nullable Fabric network,
            @Nullable UartSession session,
            LongSupplier delivered,
            List<String> assumptions,
            List<String> warnings) {
        this.design = design;
        this.warnings = warnings;
        this.assumptions = assumptions;
        this.subject = subject;
        this.network = network;
        this.session = session;
        this.delivered = delivered;
    }

    public static Target of(Design design, Unit unit, Purpose purpose, int cycles, long seed) {
        return of(design, unit, purpose, cycles, seed, List.of(ArrayEngine.LAZY));
    }

    /** A network's twin runs on all the engines side by side, and they must agree on all that is recorded. */
    public static Target of(
            Design design, Unit unit, Purpose purpose, int cycles, long seed, List<ArrayEngine> engines) {
        if (unit == Unit.NIC
                && !(design instanceof NetworkDesign hosted && hosted.nic().isPresent())) {
            throw new BadInputException(
                    "--unit nic needs a design with a [nic], such as srq, or --set nic.flow_control=hardware");
        }
        if (unit == Unit.PROTOTYPE) {
            UartSession session = new UartSession(PrototypeDesign.of(design), seed);
            return new Target(
                    design, session.subject(cycles), null, session, session::packetsDelivered, List.of(), List.of());
        }
        if (design instanceof ComponentDesign component) {
            return ofComponent(component, purpose, cycles, seed);
        }
        NetworkDesign network = ((NetworkDesign) design).hurried(Math.max(1, cycles / DELAYS_IN_A_RUN));
        network.requireBuildable();
        Topology topology = network.topology();
        int mostChips = purpose.mostPorts / Math.max(topology.ports(), 4);
        if (unit == Unit.NETWORK && topology.routers() > mostChips) {
            throw new BadInputException(topology.name() + " has " + topology.routers()
                    + network.chips().match(routers -> " nodes", switches -> " switches") + ", too many "
                    + purpose.words + ": the limit for this chip is " + mostChips
                    + ". They are all alike, so use --unit chip.");
        }
        Fabric fabric =
                unit == Unit.NIC ? bareNics(network, seed) : unit == Unit.CHIP ? network.buildChips() : network.build();
        Optional<HostModel> hosts = network.hosts().filter(host -> unit != Unit.CHIP);
        OptionalInt focus = unit == Unit.CHIP && network.chips() instanceof Chips.Routers
                ? OptionalInt.of(bestConnected(fabric, seed))
                : OptionalInt.empty();
        AtomicLong delivered = new AtomicLong();
        Taps.Stimulus stimulus = observer -> {
            ArrayModel model = engines.stream()
                    .map(engine -> engine.compile(fabric.array()).start(1))
                    .reduce(Lockstep::new)
                    .orElseThrow();
            delivered.set(new Exercise(fabric, hosts, longest(network, hosts.isPresent()), focus, seed)
                    .run(model, cycles, observer.apply(model)));
        };
        int watched = focus.orElseGet(() -> fabric.array().cells().findFirst().orElseThrow());
        return new Target(
                design,
                unit == Unit.NETWORK
                        ? Taps.wholeNetwork(fabric.array(), stimulus)
                        : Taps.oneCell(fabric.array(), watched, stimulus),
                unit == Unit.NETWORK ? fabric : null,
                null,
                delivered::get,
                hosts.isPresent() ? Assumptions.of(List.of(network)) : List.of(),
                List.of());
    }

    /** Its Verilog is written even if random inputs do not suit it. */
    private static Target ofComponent(ComponentDesign component, Purpose purpose, int cycles, long seed) {
        List<String> warnings = new ArrayList<>();
        Subject subject = purpose == Purpose.WRITING
                ? Subject.whileChecksHold(component.circuit(), cycles, seed, warnings::add)
                : Subject.underRandomInputs(component.circuit(), cycles, seed);
        return new Target(component, subject, null, null, () -> 0, List.of(), warnings);
    }

    /** The flits of the longest packet to send, or of the longest message for a NIC. */
    private static int longest(NetworkDesign network, boolean messages) {
        int packetFlits = network.traffic().packetFlits();
        if (messages) {
            return Math.min(network.senders().framing().flits(), 3 * packetFlits);
        }
        return network.chips()
                .match(
                        routers -> routers.params().claimFlits() > 1
                                ? routers.params().claimFlits()
                                : 2 * packetFlits,
                        switches -> Math.max(2 * packetFlits, 3 * SwitchParams.CHUNK_FLITS));
    }

    /** Those of a few nodes, picked by the seed. */
    private static Fabric bareNics(NetworkDesign network, long seed) {
        NicParams nic = network.nic().orElseThrow().params();
        int[] working = network.faults().workingNodes(network.topology());
        return Fabric.ofBareNics(
                nic,
                network.routes(),
                new SplittableRandom(seed)
                        .ints(0, working.length)
                        .distinct()
                        .limit(Math.min(working.length, Math.max(LEAST_BARE_NICS, nic.seats() * 3 / 2)))
                        .mapToObj(pick -> working[pick])
                        .collect(Collectors.toSet()));
    }

    /** What its stimulus takes the hosts to be, if it has any. */
    public List<String> assumptions() {
        return assumptions;
    }

    public Subject subject() {
        return subject;
    }

    /** The network, if the unit is a whole one. */
    public Optional<Fabric> network() {
        return Optional.ofNullable(network);
    }

    /** What the testbench lets pass when the Verilog has no initial values. */
    Tolerance tolerance() {
        if (design instanceof ComponentDesign component) {
            return Tolerances.ofComponent(component.circuit().netlist());
        }
        return network == null ? Tolerances.ofChip(subject.clocking()) : Tolerances.ofNetwork(network.array());
    }

    Design design() {
        return design;
    }

    boolean isComponent() {
        return design instanceof ComponentDesign;
    }

    /** The prototype, if that is the unit. */
    public Optional<UartSession> session() {
        return Optional.ofNullable(session);
    }

    /** The clock that it is meant for. */
    public double clockMhz() {
        if (session != null) {
            return session.design().clockMhz();
        }
        return design instanceof NetworkDesign chips ? chips.clockMhz() : COMPONENT_MHZ;
    }

    /** What the scoreboard counted when the subject's twin last ran. */
    public long packetsDelivered() {
        return delivered.getAsLong();
    }

    /** From the runs of the subject's twin so far. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** A node, picked by the seed, among those with the most links. */
    private static int bestConnected(Fabric fabric, long seed) {
        CellArray array = fabric.array();
        Map<Long, List<Integer>> byLinks = array.cells()
                .boxed()
                .collect(Collectors.groupingBy(cell -> IntStream.range(
                                0, array.sockets().size())
                        .filter(socket -> array.wiring().peer(cell, socket) != CellArray.Wiring.NONE)
                        .count()));
        List<Integer> best = requireNonNull(byLinks.get(Collections.max(byLinks.keySet())));
        return best.get(new SplittableRandom(seed).nextInt(best.size()));
    }
}
