package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.eda.Job;
import weft.eda.Tool;
import weft.fabric.Fabric;
import weft.files.Workspace;
import weft.netlist.Assembly;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Signal;
import weft.verilog.Verilog;
import weft.verilog.text.Templates;

/** Verilator at its best: one optimised model of each kind of cell, without its checks, instantiated by a C++ loop. */
final class VerilatorLoop implements AutoCloseable {

    private final Workspace workspace = new Workspace();
    private final Job job = new Job(workspace.folder(), Duration.ofMinutes(30));
    private final int chips;

    VerilatorLoop(Fabric fabric) {
        CellArray network = fabric.nodeCells();
        Assembly cabling = fabric.assembly();
        chips = fabric.topology().routers();
        workspace.write(
                "loop.cpp",
                Templates.fill(
                        VerilatorLoop.class,
                        "loop.vm",
                        Map.of(
                                "arrays",
                                        IntStream.range(0, cabling.arrays().size())
                                                .mapToObj(index -> describe(cabling, index))
                                                .toList(),
                                "hasChoice", fabric.terminals().get(0).choice().isPresent())));
        Verilog verilog = Verilog.of(cabling);
        verilog.files().forEach(workspace::write);

        List<String> linked =
                new ArrayList<>(List.of("--exe", workspace.file("loop.cpp").toString()));
        cabling.arrays().stream().skip(1).forEach(core -> {
            build(verilog, core, "core", List.of());
            linked.addAll(List.of("-CFLAGS", "-I../core", "-LDFLAGS", "../core/Vcore__ALL.a"));
        });
        network.tables().forEach(table -> linked.add("-GFile_" + table.rom() + "=\"table.hex\""));
        build(verilog, network, "node", linked);
    }

    private void build(Verilog verilog, CellArray array, String name, List<String> more) {
        Definition top = array.cell().top();
        List<String> arguments = new ArrayList<>(List.of(
                ("--cc --build -j 2 -O3 --x-assign fast --x-initial fast -DSYNTHESIS -Wno-lint -CFLAGS -march=native"
                                + " -MAKEFLAGS OPT_FAST=-O2 -MAKEFLAGS OPT_SLOW=-O0 --prefix V" + name + " --Mdir "
                                + name + " --top-module " + verilog.moduleOf(top.name()))
                        .split(" ")));
        arguments.addAll(more);
        top.hierarchy().forEach(module -> arguments.add(verilog.moduleOf(module.name()) + ".v"));
        job.succeed(Tool.VERILATOR, arguments);
    }

    /** What the loop needs to know of one array: its cells, their ties, and a table of peers for each pair of sockets. */
    private static Map<String, Object> describe(Assembly cabling, int index) {
        CellArray array = cabling.arrays().get(index);
        List<String> names = List.of("node", "core");
        List<Map<String, String>> links = new ArrayList<>();
        for (int socket = 0; socket < array.sockets().size(); socket++) {
            Map<Assembly.End, List<String>> pairsByFarSocket = new LinkedHashMap<>();
            for (int cell = 0; cell < array.wiring().cells(); cell++) {
                String from = cell + ",";
                cabling.peer(new Assembly.End(index, cell, socket))
                        .ifPresent(far -> pairsByFarSocket
                                .computeIfAbsent(
                                        new Assembly.End(far.array(), 0, far.socket()), key -> new ArrayList<>())
                                .add("{" + from + far.cell() + "}"));
            }
            List<Signal> sends = array.sockets().get(socket).sends();
            pairsByFarSocket.forEach((far, pairs) -> links.add(Map.of(
                    "far", names.get(far.array()),
                    "pairs", String.join(",", pairs),
                    "copy",
                            IntStream.range(0, sends.size())
                                    .mapToObj(signal -> "to."
                                            + cabling.socket(far)
                                                    .receives()
                                                    .get(signal)
                                                    .name() + " = from."
                                            + sends.get(signal).name() + ";")
                                    .collect(joining(" ")))));
        }
        return Map.of(
                "name", names.get(index),
                "cells", array.wiring().cells(),
                "links", links,
                "ties",
                        array.ties().stream()
                                .map(tie -> Map.of(
                                        "port",
                                        tie.input().name(),
                                        "values",
                                        array.cells()
                                                .mapToObj(cell -> Long.toString(
                                                        tie.valueAt().applyAsLong(cell)))
                                                .collect(joining(","))))
                                .toList());
    }

    /** Each call of the result replays the twin's inputs, which it loads before the clock starts. */
    Supplier<List<Double>> replaying(TwinRun twin, int warmup, int sampleCycles) throws IOException {
        long checksum = twin.record(workspace.file("inputs.txt"));
        return () -> rates(checksum, warmup, sampleCycles);
    }

    /** Fails unless its checksum is the twin's. */
    private List<Double> rates(long checksum, int warmup, int sampleCycles) {
        List<String> lines = job.run(
                        workspace.file("node/Vnode"),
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
                .map(seconds -> 1e-6 * chips * sampleCycles / Double.parseDouble(seconds))
                .toList();
    }

    @Override
    public void close() {
        workspace.close();
    }
}
