package weft.bench;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import weft.netlist.Assembly;
import weft.netlist.CellArray;
import weft.verilog.Verilog;
import weft.verilog.text.Templates;

/**
 * Writes a network for Verilator as one model of each kind of cell, and a C++ loop that instantiates and links the models. All cells
 * of a kind then share their code, which a model of the whole network would repeat for each of them.
 */
final class VerilatorLoop {
    private VerilatorLoop() {}

    static Harness of(Assembly network, Verilog verilog) {
        List<CellModel> models = new ArrayList<>();
        List<Map<String, Object>> arrays = new ArrayList<>();
        for (CellArray array : network.arrays()) {
            CellModel model = CellModel.of(array.prefix(), array.cell().top(), array.tables(), verilog);
            models.add(model);
            arrays.add(Map.of(
                    "model", model.name(),
                    "clock", model.clock(),
                    "leaveReset", model.leaveReset(),
                    "prefix", array.prefix(),
                    "cells", array.wiring().cells(),
                    "sockets", array.sockets(),
                    "ties", array.ties(),
                    "tables", array.tables()));
        }
        NodePorts ports = NodePorts.of(network.arrays().get(0));
        String main = Templates.fill(
                VerilatorLoop.class,
                "loop.vm",
                Map.of(
                        "arrays",
                        arrays,
                        "inputs",
                        ports.inputs(),
                        "streams",
                        ports.streams(),
                        "multiplier",
                        Replay.MULTIPLIER));
        Map<String, String> files = new HashMap<>(verilog.files());
        files.put("peers.txt", peers(network));
        files.put("ties.txt", ties(network));
        return new Harness(main, models, files);
    }

    /** Numbers all sockets in a row, and gives the number of each one's peer. An open socket gets the number after the last. */
    private static String peers(Assembly network) {
        List<Assembly.End> ends = network.ends().toList();
        Map<Assembly.End, Integer> numbers = new HashMap<>();
        IntStream.range(0, ends.size()).forEach(number -> numbers.put(ends.get(number), number));
        return ends.stream()
                .map(end -> network.peer(end).map(numbers::get).orElse(ends.size()) + "\n")
                .collect(joining());
    }

    /** The constant inputs, cell by cell. */
    private static String ties(Assembly network) {
        StringBuilder values = new StringBuilder();
        for (CellArray array : network.arrays()) {
            array.cells()
                    .forEach(cell -> array.ties()
                            .forEach(tie -> values.append(
                                            Long.toUnsignedString(tie.valueAt().applyAsLong(cell)))
                                    .append('\n')));
        }
        return values.toString();
    }
}
