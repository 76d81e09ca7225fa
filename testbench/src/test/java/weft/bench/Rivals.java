package weft.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import weft.files.Spelling;
import weft.report.Table;
import weft.setup.NetworkDesign;
import weft.study.Execution;
import weft.study.Plan;
import weft.study.Progress;
import weft.study.Study;
import weft.topology.Topology;
import weft.twin.array.ArrayEngine;

/** The twin against Verilator and BookSim, one thread against one, on the same work. */
final class Rivals {
    private static final int ROUNDS = 3;
    private static final int WARMUP = 300;
    private static final int SAMPLE_CYCLES = 150;

    record Row(
            String network,
            double load,
            String engine,
            Rate twin,
            Rate verilator,
            Rate booksim,
            double timesVerilator,
            Double timesBooksim) {}

    private Rivals() {}

    /** Of the networks whose design and size contain some text. */
    static List<Row> measure(Optional<Path> booksim, String wanted) throws IOException {
        record Network(String name, String size, Optional<BookSim> booksim) {}
        List<Row> rows = new ArrayList<>();
        for (Network network : List.of(
                new Network("torus", "32x32", booksim.map(binary -> new BookSim(binary, 32, 2))),
                new Network("torus", "4x4x4x4x4", booksim.map(binary -> new BookSim(binary, 4, 5))),
                new Network("tofu", "4x4x4", Optional.empty()),
                new Network("switch2", "512", Optional.empty()))) {
            if ((network.name() + " " + network.size()).contains(wanted)) {
                rows.addAll(measure(network.name(), network.size(), network.booksim()));
            }
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException(
                    "NETWORK is " + wanted + ", which names none of the benchmark's networks");
        }
        return rows;
    }

    static Table table(List<Row> rows) {
        Table table = new Table()
                .row(
                        "million chip-cycles/s",
                        "load",
                        "engine",
                        "twin",
                        "Verilator",
                        "BookSim",
                        "x Verilator",
                        "x BookSim");
        rows.forEach(row -> table.row(
                row.network(),
                Table.decimal(row.load(), 3),
                row.engine(),
                row.twin().toString(),
                row.verilator().toString(),
                Objects.toString(row.booksim(), "-"),
                Table.decimal(row.timesVerilator(), 1),
                row.timesBooksim() == null ? "-" : Table.decimal(row.timesBooksim(), 1)));
        return table;
    }

    private static List<Row> measure(String name, String shape, Optional<BookSim> booksim) throws IOException {
        DoubleFunction<NetworkDesign> at = load -> Bench.design(name, shape, load);
        double own = saturation(at);
        double saturation =
                Math.min(own, booksim.map(rival -> rival.acceptedLoad(own, 800)).orElse(own));
        List<Row> rows = new ArrayList<>();
        try (VerilatorLoop verilator = new VerilatorLoop(at.apply(own).build())) {
            for (double load : new double[] {saturation / 10, saturation * 4 / 5}) {
                NetworkDesign design = at.apply(load);
                ArrayEngine engine = new Execution(Optional.empty(), 1).engineFor(design, List.of());
                TwinRun run = new TwinRun(design, engine, WARMUP, SAMPLE_CYCLES);
                List<Supplier<List<Double>>> tools =
                        new ArrayList<>(List.of(() -> run.rates(1), verilator.replaying(run, WARMUP, SAMPLE_CYCLES)));
                booksim.ifPresent(tool -> tools.add(() -> List.of(tool.rate(load, 400))));
                run.warm();
                List<Rate> rates = Rate.inTurns(ROUNDS, tools);
                Rate twin = rates.get(0);
                Rate compiled = rates.get(1);
                Rate rival = booksim.isPresent() ? rates.get(2) : null;
                rows.add(new Row(
                        design.topology().name(),
                        load,
                        Spelling.of(engine),
                        twin,
                        compiled,
                        rival,
                        twin.median() / compiled.median(),
                        rival == null ? null : twin.median() / rival.median()));
            }
        }
        return rows;
    }

    /** The highest load with a steady backlog, by bisection below the limit of the channels. */
    private static double saturation(DoubleFunction<NetworkDesign> at) {
        Study study = new Study(at.apply(1));
        Topology topology = at.apply(1).topology();
        double steady = 0;
        double saturated = Math.min(1, topology.ports() / topology.distances().mean());
        for (int step = 0; step < 4; step++) {
            double load = (steady + saturated) / 2;
            Plan plan = new Plan(
                    1, Optional.of(600L), Optional.of(1000L), Optional.empty(), new Execution(Optional.empty(), 2));
            if (study.run(at.apply(load), plan, Progress.NONE, Optional.empty())
                    .measurement()
                    .throughput()
                    .saturated()) {
                saturated = load;
            } else {
                steady = load;
            }
        }
        return steady;
    }
}
