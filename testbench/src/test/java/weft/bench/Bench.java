package weft.bench;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import weft.design.Designs;
import weft.files.AtomicFile;
import weft.files.Json;
import weft.files.Workspace;
import weft.report.Table;
import weft.setup.NetworkDesign;
import weft.twin.array.ArrayEngine;

/** {@code make bench}. Arguments, from {@code ONLY=...}, pick some of its parts. */
public final class Bench {
    private static final List<String> PARTS = List.of("commands", "rivals", "scale", "predict", "programs", "graphs");

    private record Timed(String command, double seconds) {}

    /** Each pair of rates is at equal load on the links. */
    private record Scale(
            Rate oneThread,
            Rate twoThreads,
            double threadGain,
            Rate tenthOfTheNodes,
            double timeFactor,
            double memoryFactor) {}

    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
        if (!PARTS.containsAll(parts)) {
            throw new IllegalArgumentException("ONLY picks from " + PARTS + ", but is " + parts);
        }
        Map<String, Object> results = new LinkedHashMap<>();
        if (parts.contains("commands")) {
            results.put("commands", commands());
        }
        if (parts.contains("rivals")) {
            Optional<Path> booksim = Optional.ofNullable(System.getenv("BOOKSIM"))
                    .filter(path -> !path.isEmpty())
                    .map(path -> Path.of(path).toAbsolutePath());
            List<Rivals.Row> rows = Rivals.measure(booksim, System.getenv().getOrDefault("NETWORK", ""));
            System.out.println(Rivals.table(rows)
                    + (booksim.isEmpty() ? "BookSim was not measured: set BOOKSIM to its binary.\n" : ""));
            results.put("rivals", rows);
        }
        if (parts.contains("scale")) {
            results.put("scale", scale());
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

    static NetworkDesign design(String name, String shape, double load) {
        List<String> size = name.equals("switch2")
                ? List.of("network.nodes=" + shape, "traffic.packet_flits=32")
                : List.of("network.shape=" + shape);
        return Designs.network(
                name,
                Stream.concat(size.stream(), Stream.of("traffic.load=" + load)).toList());
    }

    /** Whole commands, from the start of the launcher to its end, in a heap that keeps the process under 4 GiB. */
    private static List<Timed> commands() throws IOException, InterruptedException {
        List<Timed> timed = new ArrayList<>();
        Table table = new Table().row("seconds", "command");
        try (Workspace workspace = new Workspace()) {
            for (String command : List.of(
                    "simulate tofu",
                    "sweep torus --vary traffic.load=0.07:0.7:0.07 -o curve",
                    "describe k-computer",
                    "describe switch2 --set network.nodes=512 --set switch.routes=max-adaptive",
                    "simulate k-computer --set traffic.load=0.02 --warmup 200 --cycles 800",
                    "simulate tofu --set network.shape=24x23x24 --set network.wrap=[true,false,true] --set traffic.load=0.02 --warmup 100 --cycles 100")) {
                timed.add(new Timed(command, seconds(command, workspace)));
                table.row(Table.decimal(timed.get(timed.size() - 1).seconds(), 1), "weft " + command);
            }
        }
        System.out.println(table);
        return timed;
    }

    static double seconds(String command, Workspace workspace) throws IOException, InterruptedException {
        ProcessBuilder weft = new ProcessBuilder(
                Stream.concat(Stream.of(Path.of("weft").toAbsolutePath().toString()), Arrays.stream(command.split(" ")))
                        .toList());
        weft.environment().put("WEFT_JAVA_OPTS", "-Xmx3500m");
        long start = System.nanoTime();
        int exit = weft.directory(workspace.folder().toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (exit != 0) {
            throw new IllegalStateException("weft " + command + " exited with " + exit);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static Scale scale() {
        NetworkDesign small = design("tofu", "6x6x5", 0.1);
        double sameLinkLoad = 0.1
                * small.topology().distances().mean()
                / design("tofu", "12x15x10", 0.1).topology().distances().mean();
        NetworkDesign large = design("tofu", "12x15x10", sameLinkLoad);
        TwinRun run = new TwinRun(large, ArrayEngine.BIT_SLICED, 100, 40);
        TwinRun smallRun = new TwinRun(small, ArrayEngine.BIT_SLICED, 100, 400);
        run.warm();
        smallRun.warm();
        List<Rate> rates = Rate.inTurns(
                11,
                Stream.of(run.start(1), run.start(2), smallRun.start(1))
                        .<Supplier<List<Double>>>map(sample -> () -> List.of(sample.getAsDouble()))
                        .toList());
        Rate one = rates.get(0);
        Rate two = rates.get(1);
        Rate tenth = rates.get(2);
        Scale scale = new Scale(
                one,
                two,
                two.median() / one.median(),
                tenth,
                10 * tenth.median() / one.median(),
                (double) heap(large) / heap(small));
        System.out.println(new Table()
                .row("21,600 nodes, one thread", one + " million router-cycles/s")
                .row("two threads", two + ": " + Table.decimal(scale.threadGain(), 2) + " times as fast")
                .row("2,160 nodes, one thread", tenth.toString())
                .row(
                        "ten times the nodes",
                        Table.decimal(scale.timeFactor(), 1) + " times the time, "
                                + Table.decimal(scale.memoryFactor(), 1) + " times the memory"));
        return scale;
    }

    /** What a running network keeps alive. */
    private static long heap(NetworkDesign design) {
        LongSupplier used = () -> {
            System.gc();
            return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        };
        long before = used.getAsLong();
        DoubleSupplier running = new TwinRun(design, ArrayEngine.BIT_SLICED, 100, 1).start(1);
        long bytes = used.getAsLong() - before;
        Reference.reachabilityFence(running);
        return bytes;
    }
}
