package weft.cli;

import java.io.PrintStream;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import weft.study.Progress;

/** A bar with the time left, on standard error. It appears only on a terminal, and only once a run has taken a while. */
final class ProgressMeter implements Progress, AutoCloseable {
    private static final Duration QUIET = Duration.ofSeconds(1);
    private static final int WIDTH = 79;

    private final String unit;
    private final PrintStream err;
    private final boolean watched = Terminal.showsProgress();
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;

    ProgressMeter(String unit, PrintStream err) {
        this.unit = unit;
        this.err = err;
    }

    @Override
    public void update(long done, long total) {
        if (bar != null) {
            bar.maxHint(total).stepTo(done);
        } else if (watched && System.nanoTime() - start > QUIET.toNanos()) {
            bar = new ProgressBarBuilder()
                    .setTaskName(unit)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(250)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(line -> err.print("\r" + line), WIDTH))
                    .build();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            err.print("\r" + " ".repeat(WIDTH) + "\r");
        }
    }
}
