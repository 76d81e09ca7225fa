package weft.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import weft.design.Designs;
import weft.files.AtomicFile;
import weft.files.Json;
import weft.files.Workspace;
import weft.report.Table;
import weft.setup.NetworkDesign;

/** {@code make bench}. Arguments, from {@code ONLY=...}, pick some of its parts. */
public final class Bench {
    private static final List<String> PARTS = List.of("commands", "rivals", "scale", "predict", "programs", "graphs");
    private static final String K_COMPUTER = "simulate k-computer --set traffic.load=0.02 --warmup 200 --cycles 800";

    private record Timed(String command, double seconds) {}

    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
        if (!PARTS.containsAll(parts)) {
            throw new IllegalArgumentException("ONLY picks from " + PARTS + ", but is " + parts);
        }
        Map<String, Object> results = new LinkedHashMap<>();
        if (parts.contains("commands")) {
            results.put("commands", commands());
            Optional<Path> baseline = pathIn("BASELINE");
            if (baseline.isPresent()) {
                results.put("baseline", Baseline.measure(K_COMPUTER, new Launcher(baseline.get())));
            } else {
                System.out.println("No earlier release was measured: set BASELINE to its launcher.\n");
            }
        }
        if (parts.contains("rivals")) {
            results.put(
                    "rivals",
                    Rivals.measure(
                            Verilator.named(System.getenv().getOrDefault("VERILATORS", "")),
                            pathIn("BOOKSIM"),
                            System.getenv().getOrDefault("NETWORK", "")));
        }
        if (parts.contains("scale")) {
            results.put("scale", Scale.measure());
        }
        if (parts.contains("predict")) {
            results.put("predict", Predictions.measure());
        }
        if (parts.contains("programs")) {
            String traces = System.getenv().getOrDefault("TRACES", "");
            results.put(
                    "programs",
                    Programs.measure(Arrays.stream(StringUtils.split(traces))
                            .map(Path::of)
                            .toList()));
        }
        if (parts.contains("graphs")) {
            results.put("graphs", LargeGraphs.measure());
        }
        AtomicFile.write(Path.of("target/bench.json"), Json.GSON.toJson(results) + "\n");
    }

    /** The program that an environment variable names, if the variable is set. */
    private static Optional<Path> pathIn(String variable) {
        String path = System.getenv().getOrDefault(variable, "");
        if (!path.isEmpty() && !(Files.isRegularFile(Path.of(path)) && Files.isExecutable(Path.of(path)))) {
            throw new IllegalArgumentException(variable + " is " + path + ", which is no program");
        }
        return path.isEmpty() ? Optional.empty() : Optional.of(Path.of(path).toAbsolutePath());
    }

    static NetworkDesign design(String name, String shape, double load) {
        return Designs.network(name, List.of("network.shape=" + shape, "traffic.load=" + load));
    }

    /** Whole commands, from the start of the launcher to its end. */
    private static List<Timed> commands() throws IOException, InterruptedException {
        List<Timed> timed = new ArrayList<>();
        Table table = new Table().row("seconds", "command");
        try (Workspace workspace = new Workspace()) {
            // The launcher's first run may archive its classes.
            Launcher.OWN.run("--version", workspace);
            for (String command : List.of(
                    "simulate tofu",
                    "sweep torus --vary traffic.load=0.07:0.7:0.07 -o curve",
                    "describe k-computer",
                    "describe switch2 --set network.nodes=512 --set switch.routes=max-adaptive",
                    K_COMPUTER,
                    "simulate tofu --set network.shape=24x23x24 --set network.wrap=[true,false,true] --set traffic.load=0.02 --warmup 100 --cycles 100")) {
                timed.add(new Timed(command, seconds(command, workspace)));
                table.row(Table.decimal(timed.get(timed.size() - 1).seconds(), 1), "weft " + command);
            }
        }
        System.out.println(table);
        return timed;
    }

    static double seconds(String command, Workspace workspace) throws IOException, InterruptedException {
        return Launcher.OWN.run(command, workspace).seconds();
    }
}
