package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.eda.Job;
import weft.eda.Tool;
import weft.fabric.Fabric;
import weft.files.Workspace;
import weft.netlist.CellArray;
import weft.netlist.Signal;
import weft.verilog.Templates;
import weft.verilog.Verilog;

/** Verilator at its best: one optimised model of the router, without its checks, instantiated for each node by a C++ loop. */
final class VerilatorLoop implements AutoCloseable {
    private final Workspace workspace = new Workspace();
    private final Job job = new Job(workspace.folder(), Duration.ofMinutes(30));
    private final int nodes;

    VerilatorLoop(Fabric fabric) {
        CellArray array = fabric.array();
        nodes = array.wiring().cells();
        Verilog verilog = Verilog.of(array.cell());
        verilog.files().forEach(workspace::write);
        List<String> links = new ArrayList<>();
        for (int socket = 0; socket < array.sockets().size(); socket++) {
            int back = array.wiring().peerSocket(0, socket);
            List<Signal> sends = array.sockets().get(socket).sends();
            links.add(IntStream.range(0, sends.size())
                    .mapToObj(signal -> "to."
                            + array.sockets().get(back).receives().get(signal).name() + " = from."
                            + sends.get(signal).name() + ";")
                    .collect(joining(" ")));
        }
        workspace.write(
                "loop.cpp",
                Templates.fill(
                        VerilatorLoop.class,
                        "loop.vm",
                        Map.of(
                                "nodes", nodes,
                                "links", links,
                                "hasChoice", fabric.terminals().get(0).choice().isPresent(),
                                "addresses",
                                        array.cells()
                                                .mapToObj(cell -> Long.toString(array.ties()
                                                        .get(0)
                                                        .valueAt()
                                                        .applyAsLong(cell)))
                                                .collect(joining(",")),
                                "peers",
                                        IntStream.range(0, nodes * links.size())
                                                .mapToObj(link -> Integer.toString(
                                                        array.wiring().peer(link / links.size(), link % links.size())))
                                                .collect(joining(",")))));
        List<String> arguments = new ArrayList<>(List.of(
                "--cc",
                "--exe",
                "--build",
                "-j",
                "2",
                "-O3",
                "--x-assign",
                "fast",
                "--x-initial",
                "fast",
                "-DSYNTHESIS",
                "-Wno-lint",
                "--prefix",
                "Vrouter",
                "--Mdir",
                "obj",
                "--top-module",
                verilog.top(),
                "-CFLAGS",
                "-march=native",
                "-MAKEFLAGS",
                "OPT_FAST=-O2",
                "-MAKEFLAGS",
                "OPT_SLOW=-O0",
                workspace.file("loop.cpp").toString()));
        arguments.addAll(verilog.files().keySet());
        job.succeed(Tool.VERILATOR, arguments);
    }

    /** Each call of the result replays the twin's inputs, which it loads before the clock starts. */
    Supplier<List<Double>> replaying(TwinRun twin, int warmup, int sampleCycles) throws IOException {
        long checksum = twin.record(workspace.file("inputs.txt"));
        return () -> rates(checksum, warmup, sampleCycles);
    }

    /** Fails unless its checksum is the twin's. */
    private List<Double> rates(long checksum, int warmup, int sampleCycles) {
        List<String> lines = job.run(
                        workspace.file("obj/Vrouter"),
                        Stream.of(warmup, sampleCycles, TwinRun.SAMPLES)
                                .map(String::valueOf)
                                .toList())
                .log()
                .lines()
                .toList();
        if (checksum == 0 || !lines.get(lines.size() - 1).equals(Long.toUnsignedString(checksum))) {
            throw new IllegalStateException(
                    "Verilator's checksum is not the twin's " + Long.toUnsignedString(checksum) + ": " + lines);
        }
        return lines.stream()
                .limit(TwinRun.SAMPLES)
                .map(seconds -> 1e-6 * nodes * sampleCycles / Double.parseDouble(seconds))
                .toList();
    }

    @Override
    public void close() {
        workspace.close();
    }
}
