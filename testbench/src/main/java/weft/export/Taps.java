package weft.export;

import static weft.hdl.Ops.range;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.cosim.replay.Recording;
import weft.cosim.replay.Subject;
import weft.drive.Driver;
import weft.netlist.Cabling;
import weft.netlist.CellArray;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.sim.model.ArrayModel;
import weft.verilog.Verilog;

/** Decides which signals of a running network a co-simulation drives and compares, and records them. */
final class Taps {

    /** Runs the twin, and shows it to an observer before each edge. */
    interface Stimulus {
        void run(Function<ArrayModel, Driver.Observer> observer);
    }

    /** A port of one cell of the network's own array, 0, or of its core, 1. */
    private record Tap(int array, int cell, Signal port, String name) {}

    private Taps() {}

    /** The top's ports, and every link. */
    static Subject wholeNetwork(CellArray network, Stimulus stimulus) {
        List<Tap> inputs = new ArrayList<>();
        List<Tap> outputs = new ArrayList<>();
        List<Signal> exposed = network.exposed();
        network.cells()
                .forEach(cell -> exposed.forEach(port -> (port.kind() == Signal.Kind.INPUT ? inputs : outputs)
                        .add(new Tap(0, cell, port, network.nameAt(cell, port)))));

        Cabling cabling = new Cabling(network);
        List<Tap> links = new ArrayList<>();
        for (int array : range(cabling.arrays().size())) {
            CellArray cells = cabling.arrays().get(array);
            cells.cells()
                    .boxed()
                    .flatMap(cell -> IntStream.range(0, cells.sockets().size())
                            .mapToObj(socket -> new Cabling.End(array, cell, socket)))
                    .filter(end -> cabling.peer(end).isPresent())
                    .forEachOrdered(end -> {
                        List<Signal> sends = cabling.socket(end).sends();
                        IntStream.range(0, sends.size())
                                .forEach(index -> links.add(
                                        new Tap(array, end.cell(), sends.get(index), cabling.wire(end, index))));
                    });
        }
        return new Subject(
                Verilog.of(network),
                network.cell().top(),
                nets(inputs),
                nets(outputs),
                nets(links),
                Optional.of(network.core()
                        .map(CellArray.Core::array)
                        .orElse(network)
                        .cell()
                        .top()
                        .name()),
                recording(
                        stimulus,
                        inputs,
                        Stream.concat(outputs.stream(), links.stream()).toList()));
    }

    /** A cell of the core, if there is one. It gets what it would in the running network, so its neighbours keep the protocol. */
    static Subject oneCell(CellArray network, int cell, Stimulus stimulus) {
        int array = network.core().isPresent() ? 1 : 0;
        Netlist chip = network.core().map(CellArray.Core::array).orElse(network).cell();
        Function<Signal.Kind, List<Tap>> taps = kind -> chip.top().signals(kind).stream()
                .map(port -> new Tap(array, cell, port, port.name()))
                .toList();
        return Subject.of(chip, recording(stimulus, taps.apply(Signal.Kind.INPUT), taps.apply(Signal.Kind.OUTPUT)));
    }

    private static Consumer<Recording> recording(Stimulus stimulus, List<Tap> inputs, List<Tap> compared) {
        return recording -> stimulus.run(model -> {
            Recording.Values inputValues = values(model, inputs);
            Recording.Values comparedValues = values(model, compared);
            return (cycle, reset) -> recording.cycle(reset, inputValues, comparedValues);
        });
    }

    private static Recording.Values values(ArrayModel model, List<Tap> taps) {
        List<ArrayModel.Probe> probes = taps.stream()
                .map(tap -> (tap.array() == 0 ? model : model.core().orElseThrow()).port(tap.port()))
                .toList();
        return (signal, word) -> probes.get(signal).get(taps.get(signal).cell(), word);
    }

    private static List<Subject.Net> nets(List<Tap> taps) {
        return taps.stream()
                .map(tap -> new Subject.Net(tap.name(), tap.port().width()))
                .toList();
    }
}
