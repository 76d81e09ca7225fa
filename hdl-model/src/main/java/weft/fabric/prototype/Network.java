package weft.fabric.prototype;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.pack;
import static weft.hdl.Ops.range;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.fabric.Floorplan;
import weft.fabric.Plug;
import weft.hdl.AxiStream;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.Ops;
import weft.hdl.UInt;
import weft.netlist.Assembly;
import weft.spi.Chip;
import weft.topology.Faults;
import weft.topology.Topology;

/** It is wired by its {@link Floorplan}. */
@Doc("""
        A whole network: its chips, and the links between them. Failed nodes and links are left out.

        Timing: this module has no registers of its own, so the timing is that of its chips.""")
final class Network extends Component<Network.Params> {
    /** The {@link Chips#identity} of the network. */
    record Params(Record identity) {}

    /** Faults in the form that parameters can hold. */
    record Damage(List<Integer> nodes, List<Link> links) {
        /** The routers at the ends of a failed link, in ascending order. */
        record Link(int low, int high) {}

        static Damage of(Topology topology, Faults faults) {
            return new Damage(
                    faults.nodes().stream().sorted().toList(),
                    faults.pairs(topology).stream()
                            .map(pair -> new Link(pair.get(0), pair.get(1)))
                            .toList());
        }
    }

    @Doc("From each working node, one AXI4-Stream for each virtual network.")
    final List<List<AxiStream<Injected>>> inject;

    @Doc("To each working node, one AXI4-Stream for each virtual network.")
    final List<List<AxiStream<Ejected>>> eject;

    private final Floorplan plan;

    /** For each kind, its cells by their numbers. */
    private final List<List<Optional<Chip>>> cells;

    Network(Params params, Floorplan plan, Packets packets) {
        super(params);
        this.plan = plan;
        int working = packets.nodes() - plan.faults().nodes().size();
        inject = listOf(working, node -> listOf(packets.virtualNetworks(), network -> input(packets.injected())));
        eject = listOf(working, node -> listOf(packets.virtualNetworks(), network -> output(packets.ejected())));
        cells = plan.kinds().stream()
                .map(kind -> listOf(
                        kind.wiring().cells(),
                        cell -> kind.wiring().has(cell) ? Optional.of(place(kind, cell)) : Optional.<Chip>empty()))
                .toList();
    }

    private Chip place(Floorplan.Kind kind, int cell) {
        Chip chip = kind.chip().get();
        chip.tables().forEach(table -> table.rom().load(table.wordsAt().apply(cell)));
        instance(chip.component());
        return chip;
    }

    @Override
    protected void build() {
        for (int kind : range(cells.size())) {
            for (int cell : range(cells.get(kind).size())) {
                cells.get(kind).get(cell).ifPresent(chip -> wire(kind, cell, chip));
            }
        }
    }

    private void wire(int kind, int cell, Chip chip) {
        chip.ties().forEach(tie -> tie.input().set(tie.valueAt().applyAsLong(cell)));
        List<Plug> plugs = Plug.of(chip);
        for (int socket : range(plugs.size())) {
            List<Data<?>> receives = plugs.get(socket).receives();
            Optional<Plug> peer = plan.peer(new Assembly.End(kind, cell, socket))
                    .map(far -> Plug.of(cells.get(far.array()).get(far.cell()).orElseThrow())
                            .get(far.socket()));
            for (int signal : range(receives.size())) {
                Ops.setBits(
                        receives.get(signal),
                        peer.map(far -> pack(far.sends().get(signal))).orElse(zeroFor(receives.get(signal))));
            }
        }
        List<Chip.Terminal> terminals = chip.terminals();
        int networks = terminals.size() / plan.seats();
        for (int stream : range(terminals.size())) {
            connect(terminals.get(stream), plan.nodeAt(cell, stream / networks), stream % networks);
        }
    }

    private void connect(Chip.Terminal terminal, int node, int network) {
        if (node == Topology.NONE) {
            Stream.of(terminal.inject(), terminal.eject())
                    .flatMap(stream -> Ops.inputsIn(stream).stream())
                    .forEach(input -> Ops.setBits(input, zeroFor(input)));
            return;
        }
        int place = Arrays.binarySearch(plan.faults().workingNodes(plan.topology()), node);
        inject.get(place).get(network).connectTo(terminal.inject());
        terminal.eject().connectTo(eject.get(place).get(network));
    }

    private static UInt zeroFor(Data<?> signal) {
        return UInt.constant(0, pack(signal).width());
    }
}
