package weft.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import weft.fabric.Fabric;
import weft.files.Spelling;
import weft.files.Workspace;
import weft.setup.NetworkDesign;
import weft.sim.model.CompiledNetwork;
import weft.study.Execution;
import weft.twin.array.ArrayEngine;
import weft.verilog.Verilog;

/** Measures the rows of one network. */
final class NetworkRace {
    private final Contest contest;
    private final Optional<Path> booksim;
    private final NetworkDesign design;
    private final Harness harness;
    private final Capacity capacity;
    private final Fabric fabric;
    private final Map<ArrayEngine, CompiledNetwork> twins = new EnumMap<>(ArrayEngine.class);

    NetworkRace(Contest contest, Optional<Path> booksim) {
        this.contest = contest;
        this.booksim = contest.torus().isPresent() ? booksim : Optional.empty();
        design = contest.design();
        Fabric described = design.build();
        Verilog verilog = Verilog.of(described.assembly());
        harness = VerilatorLoop.of(described.assembly(), verilog);
        capacity = Capacity.of(contest, design, verilog);
        fabric = contest.twinSource().apply(described, verilog);
    }

    /** Prints each row as soon as it is measured. */
    List<Row> measure(List<Verilator> verilators) throws IOException {
        double saturation = booksim.isPresent()
                ? BookSim.sustained(booksim.get(), contest.torus().orElseThrow(), capacity.load(), capacity.warmup())
                : capacity.load();
        System.out.printf(
                "%s saturates at %s%s, and warms up for %d cycles.%n",
                contest.name(),
                capacity.load(),
                saturation < capacity.load() ? " (BookSim at " + saturation + ")" : "",
                capacity.warmup());
        List<NetworkDesign> loaded = contest.shares().stream()
                .map(share -> design.atLoad(share * saturation))
                .toList();
        try (Workspace workspace = new Workspace()) {
            List<Script> scripts = new ArrayList<>();
            for (NetworkDesign each : loaded) {
                scripts.add(Recorder.record(
                        start(each),
                        workspace.file("inputs-" + scripts.size() + ".txt"),
                        capacity.warmup(),
                        contest.sampleCycles(),
                        VerilatorTrial.ROUNDS + Rivals.ROUNDS));
            }
            List<ProfiledBuild.Program> programs = ProfiledBuild.ofEach(verilators, harness, scripts, workspace);
            List<Row> rows = new ArrayList<>();
            for (int index = 0; index < loaded.size(); index++) {
                try (VerilatorTrial trial = new VerilatorTrial(programs, workspace.folder(), scripts.get(index));
                        BookSim rival = startBookSim(loaded.get(index))) {
                    Row row = race(loaded.get(index), trial, rival);
                    row.print();
                    rows.add(row);
                }
            }
            return rows;
        }
    }

    private Row race(NetworkDesign loaded, VerilatorTrial trial, @Nullable BookSim rival) {
        TwinRun twin = start(loaded);
        List<DoubleSupplier> contenders = new ArrayList<>(List.of(new WarmSampler(twin::rate), trial.winner()));
        twin.settle(capacity.warmup());
        if (rival != null) {
            rival.settle();
            contenders.add(rival);
        }
        List<Rate> rates = Rate.inTurns(Rivals.ROUNDS, contenders);
        twin.load().requireSteady("the twin of " + contest.name());
        if (rival != null) {
            rival.load().requireSteady("BookSim's " + contest.name());
        }
        return Row.of(
                contest.name(),
                twin.load(),
                Spelling.of(engineFor(loaded)),
                trial,
                rates,
                rival == null ? null : rival.load());
    }

    private TwinRun start(NetworkDesign loaded) {
        CompiledNetwork twin = twins.computeIfAbsent(engineFor(loaded), engine -> engine.compile(fabric.assembly()));
        return new TwinRun(loaded, fabric, twin.start(1));
    }

    private @Nullable BookSim startBookSim(NetworkDesign loaded) {
        return booksim.map(binary -> new BookSim(
                        binary,
                        contest.torus().orElseThrow(),
                        loaded.traffic().load(),
                        capacity.warmup(),
                        contest.sampleCycles()))
                .orElse(null);
    }

    /** The engine that Weft's commands pick. */
    private static ArrayEngine engineFor(NetworkDesign loaded) {
        return new Execution(Optional.empty(), 1).engineFor(loaded, List.of());
    }
}
