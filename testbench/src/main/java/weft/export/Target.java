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
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.chip.nic.NicParams;
import weft.cosim.Recording;
import weft.cosim.Subject;
import weft.design.Assumptions;
import weft.design.ComponentDesign;
import weft.design.Design;
import weft.design.NetworkDesign;
import weft.drive.Exercise;
import weft.drive.Lockstep;
import weft.error.BadInputException;
import weft.fabric.Fabric;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.sim.ArrayModel;
import weft.topology.Topology;
import weft.traffic.HostModel;
import weft.twin.ArrayEngine;
import weft.verilog.Verilog;

/** A design's unit, with the stimulus that tests it. */
public final class Target {
    /** What a network is wanted for, and the most router ports, over all nodes, that this can bear. */
    public enum Purpose {
        WRITING("to write out", 41_000),
        SIMULATING("for a Verilog simulator", 3300);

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

    private final Subject subject;
    private final @Nullable Fabric network;
    private final AtomicLong delivered;
    private final List<String> assumptions;

    private Target(Subject subject, @Nullable Fabric network, AtomicLong delivered, List<String> assumptions) {
        this.assumptions = assumptions;
        this.subject = subject;
        this.network = network;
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
        if (design instanceof ComponentDesign component) {
            return new Target(
                    Subject.underRandomInputs(component.circuit(), cycles, seed), null, new AtomicLong(), List.of());
        }
        NetworkDesign network = ((NetworkDesign) design).hurried(Math.max(1, cycles / DELAYS_IN_A_RUN));
        Topology topology = network.topology();
        int mostNodes = purpose.mostPorts / Math.max(topology.ports(), 4);
        if (unit == Unit.NETWORK && topology.nodes() > mostNodes) {
            throw new BadInputException(topology.name() + " has " + topology.nodes() + " nodes, too many "
                    + purpose.words + ": the limit for this router is " + mostNodes
                    + ". Every node is the same router, so use --unit chip.");
        }
        Fabric fabric = switch (unit) {
            case NETWORK -> network.build();
            case CHIP -> network.buildRouters();
            case NIC -> bareNics(network, seed);
        };
        Optional<HostModel> hosts = network.hosts().filter(host -> unit != Unit.CHIP);
        OptionalInt focus = unit == Unit.CHIP ? OptionalInt.of(bestConnected(fabric, seed)) : OptionalInt.empty();
        int longest = longest(network, hosts.isPresent());
        Run run = new Run(
                fabric, () -> new Exercise(fabric, hosts, longest, focus, seed), cycles, engines, new AtomicLong());
        return new Target(
                unit == Unit.NETWORK
                        ? wholeNetwork(fabric, run)
                        : oneCell(
                                fabric,
                                focus.orElseGet(
                                        () -> fabric.array().cells().findFirst().orElseThrow()),
                                run),
                unit == Unit.NETWORK ? fabric : null,
                run.delivered(),
                hosts.isPresent() ? Assumptions.of(List.of(network)) : List.of());
    }

    /** The flits of the longest packet to send, or of the longest message for a NIC. */
    private static int longest(NetworkDesign network, boolean messages) {
        int packetFlits = network.traffic().packetFlits();
        if (messages) {
            return Math.min(network.framing().flits(), 3 * packetFlits);
        }
        return network.router().claimFlits() > 1 ? network.router().claimFlits() : 2 * packetFlits;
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

    /** What the scoreboard counted when the subject's twin last ran. */
    public long packetsDelivered() {
        return delivered.get();
    }

    /** A port of one cell. */
    private record Tap(int cell, Signal port) {}

    private record Run(
            Fabric fabric, Supplier<Exercise> exercise, int cycles, List<ArrayEngine> engines, AtomicLong delivered) {
        Consumer<Recording> recording(List<Tap> inputs, List<Tap> compared) {
            return recording -> {
                ArrayModel model = engines.stream()
                        .map(engine -> engine.compile(fabric.array()).start(1))
                        .reduce(Lockstep::new)
                        .orElseThrow();
                Recording.Values inputValues = values(model, inputs);
                Recording.Values comparedValues = values(model, compared);
                delivered.set(exercise.get()
                        .run(model, cycles, (cycle, reset) -> recording.cycle(reset, inputValues, comparedValues)));
            };
        }

        private static Recording.Values values(ArrayModel model, List<Tap> taps) {
            List<ArrayModel.Probe> probes =
                    taps.stream().map(tap -> model.port(tap.port())).toList();
            return (signal, word) -> probes.get(signal).get(taps.get(signal).cell(), word);
        }
    }

    private static Subject wholeNetwork(Fabric fabric, Run run) {
        CellArray array = fabric.array();
        List<Signal> exposed = array.exposed();
        List<Tap> inputs = new ArrayList<>();
        List<Tap> outputs = new ArrayList<>();
        List<Tap> links = new ArrayList<>();
        array.cells().forEach(cell -> {
            exposed.forEach(port -> (port.kind() == Signal.Kind.INPUT ? inputs : outputs).add(new Tap(cell, port)));
            for (int socket = 0; socket < array.sockets().size(); socket++) {
                if (array.wiring().peer(cell, socket) != CellArray.Wiring.NONE) {
                    array.sockets().get(socket).sends().forEach(port -> links.add(new Tap(cell, port)));
                }
            }
        });
        Definition cell = array.cell().top();
        return new Subject(
                Verilog.of(array),
                cell,
                nets(inputs, CellArray::nameAt),
                nets(outputs, CellArray::nameAt),
                nets(links, CellArray::wireAt),
                Optional.of(cell.name()),
                run.recording(
                        inputs, Stream.concat(outputs.stream(), links.stream()).toList()));
    }

    /** The chip gets what it would get at one node of the running network, so its neighbours keep the protocol. */
    private static Subject oneCell(Fabric fabric, int node, Run run) {
        Netlist chip = fabric.array().cell();
        Function<Signal.Kind, List<Tap>> taps = kind -> chip.top().signals(kind).stream()
                .map(port -> new Tap(node, port))
                .toList();
        return Subject.of(chip, run.recording(taps.apply(Signal.Kind.INPUT), taps.apply(Signal.Kind.OUTPUT)));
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

    private static List<Subject.Net> nets(List<Tap> taps, BiFunction<Integer, Signal, String> name) {
        return taps.stream()
                .map(tap -> new Subject.Net(
                        name.apply(tap.cell(), tap.port()), tap.port().width()))
                .toList();
    }
}
