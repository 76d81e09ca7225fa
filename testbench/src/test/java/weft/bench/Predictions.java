package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.files.Spelling;
import weft.files.Workspace;
import weft.predict.Predictor;
import weft.predict.Scenario;
import weft.program.Message;
import weft.program.Program;
import weft.report.Table;
import weft.setup.NetworkDesign;
import weft.study.Plan;
import weft.study.PredictionCheck;
import weft.study.Progress;
import weft.study.Study;

/** The predictor's speed: against the twin on large messages, and as a whole command on a large network. */
record Predictions(List<Race> races, List<Large> large) {
    private static final int MIB = 1 << 20;
    private static final int NODES = 4096;
    private static final int MESSAGES = 10_000;

    /** The times are in milliseconds, of code that HotSpot has compiled. */
    record Race(String workload, double twin, double predictor, double predictorAt4Kib, double ratio) {}

    record Large(String arbiter, double seconds) {}

    static Predictions measure() throws IOException, InterruptedException {
        // On the mesh with round-robin: a permutation, and a random set.
        List<Race> races =
                Stream.of(0, 3).map(Scenario::of).map(Predictions::race).toList();
        Table table = new Table().row("1 MiB messages", "twin, ms", "predictor, ms", "at 4 KiB", "times as fast");
        races.forEach(race -> table.row(
                race.workload,
                Table.decimal(race.twin, 0),
                Table.decimal(race.predictor, 2),
                Table.decimal(race.predictorAt4Kib, 2),
                Table.decimal(race.ratio, 0)));
        System.out.println(table);
        return new Predictions(races, wholeCommands());
    }

    private static Race race(Scenario scenario) {
        NetworkDesign design = scenario.design();
        List<Message> small = resized(scenario, 4096);
        List<Message> large = resized(scenario, MIB);
        Study study = new Study(design);
        simulate(study, design, resized(scenario, MIB / 16));
        double twin = milliseconds(() -> simulate(study, design, large));
        predict(design, small);
        double predictor = predict(design, large);
        return new Race(
                Spelling.of(scenario.pattern()) + ", " + large.size() + " on "
                        + design.topology().name(),
                twin,
                predictor,
                predict(design, small),
                twin / predictor);
    }

    private static List<Message> resized(Scenario scenario, long bytes) {
        return scenario.messages().stream()
                .map(message -> new Message(message.source(), message.destination(), bytes, 0))
                .toList();
    }

    private static void simulate(Study study, NetworkDesign design, List<Message> messages) {
        Plan plan = Plan.of(Program.of(messages));
        PredictionCheck.run(study, design, plan, Progress.NONE);
    }

    /** The median of many runs, each with its deadlock proof and its baseline. */
    private static double predict(NetworkDesign design, List<Message> messages) {
        double[] times = IntStream.range(0, 501)
                .mapToDouble(run -> milliseconds(() -> new Predictor(design).predict(Program.of(messages))))
                .sorted()
                .toArray();
        return times[times.length / 2];
    }

    private static double milliseconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Between random nodes, of 4 KiB to 1 MiB, and all ready at once. */
    private static List<Large> wholeCommands() throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(1);
        List<Large> rows = new ArrayList<>();
        Table table = new Table().row("10,000 messages on torus 16x16x16", "seconds");
        try (Workspace workspace = new Workspace()) {
            workspace.write(
                    "messages.csv",
                    Stream.generate(() -> random.nextInt(NODES) + "," + random.nextInt(NODES) + ","
                                    + Math.round(4096 * Math.pow(256, random.nextDouble())))
                            .limit(MESSAGES)
                            .collect(joining("\n", "source,destination,bytes\n", "\n")));
            // The launcher's first run after a build makes its archive.
            Bench.seconds("--version", workspace);
            for (String arbiter : List.of("round-robin", "fixed-priority")) {
                double seconds = Bench.seconds(
                        "predict torus --set network.shape=16x16x16 --messages messages.csv --json --set router.arbiter="
                                + arbiter,
                        workspace);
                rows.add(new Large(arbiter, seconds));
                table.row(arbiter, Table.decimal(seconds, 1));
            }
        }
        System.out.println(table);
        return rows;
    }
}
