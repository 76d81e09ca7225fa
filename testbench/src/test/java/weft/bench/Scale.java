package weft.bench;

import java.lang.ref.Reference;
import java.util.List;
import java.util.function.LongSupplier;
import weft.fabric.Fabric;
import weft.report.Table;
import weft.setup.NetworkDesign;
import weft.sim.model.CompiledNetwork;
import weft.twin.array.ArrayEngine;

/** How the twin's cost grows from one Tofu network to another of ten times the nodes, at equal load on the links. */
record Scale(Size small, Size large, double timeFactor, double memoryFactor) {
    private static final int ROUNDS = 11;
    private static final int WARMUP = 200;
    private static final double SMALL_LOAD = 0.1;

    /** The rates of one network. */
    record Size(int nodes, Rate oneThread, Rate twoThreads, double threadGain) {
        static Size of(NetworkDesign design, Rate one, Rate two) {
            return new Size(design.topology().nodes(), one, two, two.median() / one.median());
        }
    }

    /** Prints the result too. */
    static Scale measure() {
        NetworkDesign small = Bench.design("tofu", "6x6x5", SMALL_LOAD);
        NetworkDesign unscaled = Bench.design("tofu", "12x15x10", SMALL_LOAD);
        NetworkDesign large = unscaled.atLoad(SMALL_LOAD
                * small.topology().distances().mean()
                / unscaled.topology().distances().mean());
        double memoryFactor = (double) heap(large) / heap(small);
        List<Rate> rates = Rate.inTurns(
                ROUNDS,
                List.of(small, large).stream()
                        .flatMap(design -> onOneThreadAndTwo(design).stream())
                        .map(run -> new WarmSampler(run::rate))
                        .toList());
        Size few = Size.of(small, rates.get(0), rates.get(1));
        Size many = Size.of(large, rates.get(2), rates.get(3));
        double timeFactor = (many.nodes() / many.oneThread().median())
                / (few.nodes() / few.oneThread().median());

        Table table = new Table().row("million router-cycles/s", "one thread", "two threads", "gain");
        for (Size size : List.of(few, many)) {
            table.row(
                    Table.count(size.nodes(), "node"),
                    size.oneThread().toString(),
                    size.twoThreads().toString(),
                    Table.decimal(size.threadGain(), 2));
        }
        System.out.println(table + "Ten times the nodes take " + Table.decimal(timeFactor, 1) + " times the time, and "
                + Table.decimal(memoryFactor, 1) + " times the memory.\n");
        return new Scale(few, many, timeFactor, memoryFactor);
    }

    private static List<TwinRun> onOneThreadAndTwo(NetworkDesign design) {
        Fabric fabric = design.build();
        CompiledNetwork twin = ArrayEngine.BIT_SLICED.compile(fabric.assembly());
        return List.of(filled(design, fabric, twin, 1), filled(design, fabric, twin, 2));
    }

    private static TwinRun filled(NetworkDesign design, Fabric fabric, CompiledNetwork twin, int threads) {
        TwinRun run = new TwinRun(design, fabric, twin.start(threads));
        run.settle(WARMUP);
        return run;
    }

    /** The bytes that a running network keeps alive. */
    private static long heap(NetworkDesign design) {
        LongSupplier used = () -> {
            System.gc();
            return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        };
        long before = used.getAsLong();
        Fabric fabric = design.build();
        TwinRun running = filled(design, fabric, ArrayEngine.BIT_SLICED.compile(fabric.assembly()), 1);
        long bytes = used.getAsLong() - before;
        Reference.reachabilityFence(running);
        return bytes;
    }
}
