package weft.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;

/** Takes samples of a twin's rate, once HotSpot has compiled the twin. A sample has as many cycles as last about a quarter of a second. */
final class WarmSampler implements DoubleSupplier {
    private static final Duration SAMPLE = Duration.ofMillis(250);
    private static final Duration LONGEST_WARMING = Duration.ofSeconds(15);

    /** Warming ends after this many samples in a row in which the rate has not risen and HotSpot has compiled next to nothing. */
    private static final int CALM_SAMPLES = 8;

    private static final double RISE = 1.05;
    private static final long CALM_COMPILING_MILLIS = 25;

    private final IntToDoubleFunction run;
    private int cycles = 10;

    /** Warms the twin. The function runs some cycles of it, and returns their rate. */
    WarmSampler(IntToDoubleFunction run) {
        this.run = run;
        CompilationMXBean hotSpot = ManagementFactory.getCompilationMXBean();
        long first = System.nanoTime();
        double best = 0;
        int calm = 0;
        while (calm < CALM_SAMPLES && System.nanoTime() - first < LONGEST_WARMING.toNanos()) {
            long compiled = hotSpot.getTotalCompilationTime();
            long start = System.nanoTime();
            double rate = run.applyAsDouble(cycles);
            cycles = (int) Math.ceil((double) cycles * SAMPLE.toNanos() / (System.nanoTime() - start));
            boolean compiling = hotSpot.getTotalCompilationTime() - compiled > CALM_COMPILING_MILLIS;
            calm = compiling || rate > RISE * best ? 0 : calm + 1;
            best = Math.max(best, rate);
        }
    }

    @Override
    public double getAsDouble() {
        return run.applyAsDouble(cycles);
    }
}
