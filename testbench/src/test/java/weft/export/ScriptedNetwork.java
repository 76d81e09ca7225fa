package weft.export;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import weft.eda.Job;
import weft.eda.Tool;
import weft.fabric.Fabric;
import weft.files.Workspace;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Signal;
import weft.verilog.Verilog;

/**
 * Runs a network's Verilog in Icarus, built with {@code SYNTHESIS}, so that no check stops it. The twin has no part in
 * this. Input streams follow a script, and output streams stall in every fifth cycle.
 */
final class ScriptedNetwork {
    /** One transfer. The stream is named by its field, as in {@code eject.0}, and the values are in the order of its ports. */
    record Beat(long cycle, int node, String stream, List<Long> values) {}

    private final CellArray network;
    private final Verilog verilog;

    ScriptedNetwork(Fabric fabric) {
        this.network = fabric.nodeCells();
        this.verilog = Verilog.of(fabric.assembly());
    }

    /** Offers each stream's beats in order, none before its cycle. Returns the transfers on all streams, in and out. */
    List<Beat> run(List<Beat> script, int cycles) {
        try (Workspace workspace = new Workspace()) {
            verilog.files().forEach(workspace::write);
            workspace.write("Script.v", source(script, cycles));
            List<String> arguments = new ArrayList<>(List.of("-g2005", "-DSYNTHESIS", "-s", "Script", "Script.v"));
            verilog.files().keySet().stream()
                    .filter(name -> name.endsWith(".v"))
                    .forEach(arguments::add);
            Job job = new Job(workspace.folder(), Duration.ofMinutes(10));
            job.succeed(Tool.IVERILOG, arguments);
            return job.succeed(Tool.VVP, List.of("-N", "a.out"))
                    .lines()
                    .map(line -> line.split(" ", -1))
                    .filter(words -> words[0].equals("beat"))
                    .map(words -> new Beat(
                            Long.parseLong(words[1]),
                            Integer.parseInt(words[2]),
                            words[3],
                            Arrays.stream(words).skip(4).map(Long::valueOf).toList()))
                    .toList();
        }
    }

    private String source(List<Beat> script, int cycles) {
        List<String> pins = new ArrayList<>(List.of(".clk_i(clk)", ".rst_i(now < 0)"));
        StringBuilder text =
                new StringBuilder("module Script;\nreg clk = 0;\nalways #1 clk = !clk;\ninteger now = -1;\n");
        text.append("always @(posedge clk) begin now <= now + 1; if (now == " + cycles + ") $finish; end\n");
        for (int node : network.cells().toArray()) {
            for (Signal port : network.exposed()) {
                String name = CellArray.nameAtNode(node, port);
                boolean input = port.kind() == Signal.Kind.INPUT;
                text.append((input ? "reg [" : "wire [") + (port.width() - 1) + ":0] " + name
                        + (input ? " = 0;\n" : ";\n"));
                pins.add("." + name + "(" + name + ")");
            }
            network.cell().top().handshakes().forEach(stream -> text.append(stream(node, stream, script)));
        }
        return text + verilog.top() + " dut (" + String.join(",\n", pins) + ");\nendmodule\n";
    }

    private String stream(int node, Definition.Handshake stream, List<Beat> script) {
        String label = stream.valid().label().replaceFirst("\\.valid$", "");
        Map<Signal, String> names = new HashMap<>();
        network.exposed().forEach(port -> names.put(port, CellArray.nameAtNode(node, port)));
        String valid = CellArray.nameAtNode(node, stream.valid());
        String ready = CellArray.nameAtNode(node, stream.ready());
        StringBuilder text = new StringBuilder("always @(posedge clk) if (now >= 0 && " + valid + " && " + ready + ")"
                + " $display(\"beat %0d " + node + " " + label
                + " %0d".repeat(stream.data().size()) + "\", now, "
                + stream.data().stream().map(names::get).collect(joining(", ")) + ");\n");
        if (stream.valid().kind() == Signal.Kind.OUTPUT) {
            return text + "always @(posedge clk) " + ready + " <= now % 5 != 0;\n";
        }
        text.append("initial begin\n@(posedge clk);\n");
        for (Beat beat : script) {
            if (beat.node() == node && beat.stream().equals(label)) {
                text.append("while (now + 1 < " + beat.cycle() + ") @(posedge clk);\n" + valid + " <= 1;\n");
                IntStream.range(0, stream.data().size())
                        .forEach(field -> text.append(names.get(stream.data().get(field)) + " <= "
                                + beat.values().get(field) + ";\n"));
                text.append("@(posedge clk);\nwhile (!" + ready + ") @(posedge clk);\n" + valid + " <= 0;\n");
            }
        }
        return text + "end\n";
    }
}
