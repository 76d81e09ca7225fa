package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import weft.files.Workspace;
import weft.program.Message;
import weft.report.Table;
import weft.setup.ProgramFile;

/** Whole commands on programs: the cost of computing, of loading, of a large collective, and of the user's traces. */
record Programs(List<Timed> commands, double idleRatio) {
    private static final int RANKS = 64;
    private static final String TORUS = "torus --set network.shape=4x4x4";

    /** Each network has at least 64 nodes. */
    private static final List<String> NETWORKS =
            List.of(TORUS, "tofu", "switch2 --set network.nodes=64", "srq --set network.shape=8x8");

    record Timed(String command, double seconds) {}

    /** The traces are index files, or files of actions, with up to 64 ranks. */
    static Programs measure(List<Path> traces) throws IOException, InterruptedException {
        List<Timed> timed = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            workspace.write("brief.txt", trace(100, "1e4"));
            workspace.write("endless.txt", trace(100, "1e11"));
            workspace.write("million.goal", goal(1_000_000 / RANKS / 3 + 1));
            workspace.write("million.txt", trace(1_000_000 / RANKS / 3 + 1, "1e4"));
            // The launcher's first run after a build makes its archive.
            Bench.seconds("--version", workspace);
            for (String file : List.of("brief.txt", "endless.txt")) {
                timed.add(time("simulate " + TORUS + " --trace " + file, workspace));
            }
            timed.add(load(ProgramFile.Format.GOAL, workspace.file("million.goal")));
            timed.add(load(ProgramFile.Format.TRACE, workspace.file("million.txt")));
            timed.add(time(
                    "predict torus --set network.shape=16x16 traffic.pattern=allreduce traffic.schedule=ring"
                            + " traffic.message_bytes=1073741824",
                    workspace));
            for (Path trace : traces) {
                for (String network : NETWORKS) {
                    timed.add(time("simulate " + network + " --trace " + trace.toAbsolutePath(), workspace));
                }
            }
        }
        Programs programs = new Programs(timed, timed.get(1).seconds / timed.get(0).seconds);
        Table table = new Table().row("seconds", "command");
        timed.forEach(row -> table.row(Table.decimal(row.seconds, 1), row.command));
        System.out.println(table + "Ten million times the computing takes " + Table.decimal(programs.idleRatio, 2)
                + " times as long.\n"
                + (traces.isEmpty() ? "No recorded trace was measured: set TRACES to some.\n" : ""));
        return programs;
    }

    /** Loads a file of some format, and checks that the program can finish, as every command does first. */
    public static void main(String[] arguments) {
        new ProgramFile(
                        ProgramFile.Format.valueOf(arguments[0]),
                        Path.of(arguments[1]),
                        Optional.empty(),
                        BigDecimal.ONE,
                        Message.MOST_IN_A_RUN,
                        System.err::println)
                .on(Bench.design("torus", "4x4x4", 0.1));
    }

    /** Runs {@link #main} in a Java of its own, whose heap is half of 1 GiB. */
    private static Timed load(ProgramFile.Format format, Path file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int exit = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+UseParallelGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Programs.class.getName(),
                        format.name(),
                        file.toString())
                .inheritIO()
                .start()
                .waitFor();
        if (exit != 0) {
            throw new IllegalStateException("loading " + file + " failed with exit " + exit);
        }
        return new Timed("loading " + file.getFileName() + " in a heap of 512 MiB", (System.nanoTime() - start) / 1e9);
    }

    private static Timed time(String command, Workspace workspace) throws IOException, InterruptedException {
        return new Timed("weft " + command, Bench.seconds(command, workspace));
    }

    /** In each step, a rank computes, sends to the next rank and receives from the one before. That is three tasks. */
    private static String trace(int steps, String flops) {
        return IntStream.range(0, RANKS)
                .mapToObj(rank -> "%1$d compute %2$s\n%1$d send %3$d 0 256\n%1$d recv %4$d 0 256\n"
                        .formatted(rank, flops, (rank + 1) % RANKS, (rank + RANKS - 1) % RANKS)
                        .repeat(steps))
                .collect(joining());
    }

    private static String goal(int steps) {
        StringBuilder text = new StringBuilder("num_ranks " + RANKS + "\n");
        for (int rank = 0; rank < RANKS; rank++) {
            text.append("rank " + rank + " {\n");
            for (int step = 0; step < steps; step++) {
                text.append(
                        "c%1$d: calc 10000\ns%1$d: send 256b to %2$d\nr%1$d: recv 256b from %3$d\ns%1$d requires c%1$d\nr%1$d requires s%1$d\n"
                                .formatted(step, (rank + 1) % RANKS, (rank + RANKS - 1) % RANKS));
                text.append(step == 0 ? "" : "c" + step + " requires r" + (step - 1) + "\n");
            }
            text.append("}\n");
        }
        return text.toString();
    }
}
