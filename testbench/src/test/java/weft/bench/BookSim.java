package weft.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import org.apache.commons.lang3.StringUtils;
import weft.files.Digest;
import weft.files.Workspace;

/**
 * A running BookSim 2, with a router like Weft's. BookSim prints its statistics after each period of cycles, and a sample is the
 * processor time from one such print to the next. So no sample includes building, filling or draining the network. The process is
 * stopped between samples, while the other contenders take their turns.
 */
final class BookSim implements DoubleSupplier, AutoCloseable {
    /** A torus with equal sides. */
    record Torus(int side, int axes) {
        double routers() {
            return Math.pow(side, axes);
        }
    }

    private static final String ACCEPTED = "Accepted flit rate average";

    /** Linux counts processor time in steps of 10 ms. */
    private static final Duration SHORTEST_SAMPLE = Duration.ofMillis(40);

    /** A load counts as sustained if BookSim accepts it over this many periods after the warm-up. */
    private static final int SUSTAINED_PERIODS = 4;

    /** Thresholds of zero keep BookSim from ever deciding that it has converged. */
    private static final String SETTINGS = """
            topology = torus; k = %d; n = %d; routing_function = dim_order_bal;
            num_vcs = 4; vc_buf_size = 8; packet_size = 4;
            routing_delay = 0; speculative = 1; credit_delay = 0; use_noc_latency = 0;
            vc_allocator = separable_input_first; sw_allocator = separable_input_first;
            traffic = uniform; injection_rate_uses_flits = 1; injection_rate = %.5f; seed = 1;
            sim_type = throughput; sample_period = %d; warmup_periods = %d; max_samples = 1000;
            stopping_thres = 0.0; acc_stopping_thres = 0.0;
            """;

    private final Workspace workspace = new Workspace();
    private final Torus torus;
    private final double offered;
    private final int period;
    private final int warmupPeriods;
    private final Child child;
    private Duration used = Duration.ZERO;
    private double accepted;

    BookSim(Path binary, Torus torus, double offered, int warmup, int period) {
        this.torus = torus;
        this.offered = offered;
        this.period = period;
        warmupPeriods = (warmup + period - 1) / period;
        workspace.write(
                "torus.cfg",
                String.format(Locale.ROOT, SETTINGS, torus.side(), torus.axes(), offered, period, warmupPeriods));
        child = new Child(workspace.folder(), binary, "torus.cfg");
        child.signal("STOP");
    }

    /** Returns the given load if BookSim sustains it. Otherwise it offers BookSim what BookSim accepted, until that is sustained. */
    static double sustained(Path binary, Torus torus, double most, int warmup) throws IOException {
        String key = String.join("\n", Digest.of(binary), SETTINGS, torus + " " + most + " " + warmup);
        return Remembered.orElse(key, Double.class, () -> {
            System.out.println("Finding out how much of a load of " + most + " BookSim sustains, once.");
            Load load = trial(binary, torus, most, warmup);
            while (!load.isSteady()) {
                load = trial(binary, torus, load.accepted(), warmup);
            }
            return load.offered();
        });
    }

    private static Load trial(Path binary, Torus torus, double offered, int warmup) {
        try (BookSim run = new BookSim(binary, torus, offered, warmup, warmup / 2)) {
            run.settle();
            run.runPeriods(SUSTAINED_PERIODS);
            return run.load();
        }
    }

    /** Runs the warm-up, which must come before the samples. */
    void settle() {
        runPeriods(warmupPeriods);
    }

    /** Runs one more period, and returns the million cycles of a router that it ran a second. */
    @Override
    public double getAsDouble() {
        Duration before = used;
        runPeriods(1);
        Duration took = used.minus(before);
        if (took.compareTo(SHORTEST_SAMPLE) < 0) {
            throw new IllegalStateException("a period of BookSim's took " + took.toMillis()
                    + " ms, which is too short to time. Give the network more cycles in a sample.");
        }
        return 1e3 * torus.routers() * period / took.toNanos();
    }

    /** The load of all periods since the warm-up. */
    Load load() {
        return new Load(offered, accepted);
    }

    private void runPeriods(int periods) {
        child.signal("CONT");
        int done = 0;
        while (done < periods) {
            String line = child.readLine();
            if (line.startsWith(ACCEPTED)) {
                used = child.processorTime();
                accepted = Double.parseDouble(StringUtils.substringAfter(line, "="));
                done++;
            }
        }
        child.signal("STOP");
    }

    @Override
    public void close() {
        child.close();
        workspace.close();
    }
}
