package weft.study;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Says how long a run will take, if that is minutes. It goes by the pace of the run's first seconds, and speaks again if the run
 * decides to go on for much longer.
 */
public final class Forecast implements Progress {
    /** Java is still compiling the twin for this long, so the pace until then does not count. */
    private static final Duration COLD = Duration.ofSeconds(2);

    private static final Duration SAMPLE = Duration.ofSeconds(2);
    private static final Duration LONG = Duration.ofMinutes(1);

    private final String unit;
    private final Consumer<String> listener;
    private final LongSupplier nanoTime;

    /** When the present sample of the pace began, and how much was done by then. */
    private long since;

    private long doneBefore = -1;
    private boolean warm;
    private long announced;

    /** The unit is what the progress counts, such as "cycles". */
    public Forecast(String unit, Consumer<String> listener) {
        this(unit, listener, System::nanoTime);
    }

    Forecast(String unit, Consumer<String> listener, LongSupplier nanoTime) {
        this.unit = unit;
        this.listener = listener;
        this.nanoTime = nanoTime;
    }

    @Override
    public void update(long done, long total) {
        long now = nanoTime.getAsLong();
        boolean begins = doneBefore < 0;
        if (!begins && (now - since < (warm ? SAMPLE : COLD).toNanos() || done == doneBefore)) {
            return;
        }
        double nanosLeft = begins ? 0 : (double) (now - since) * (total - done) / (done - doneBefore);
        if (warm && nanosLeft >= LONG.toNanos() && total >= 1.5 * announced) {
            announced = total;
            listener.accept(String.format(
                    Locale.ROOT,
                    "at its present pace this will take at least %s more: %,d of %,d %s are done",
                    words(nanosLeft / LONG.toNanos()),
                    done,
                    total,
                    unit));
        }
        warm = !begins;
        since = now;
        doneBefore = done;
    }

    private static String words(double minutes) {
        return minutes < 120
                ? Math.round(minutes) + (Math.round(minutes) == 1 ? " minute" : " minutes")
                : String.format(Locale.ROOT, "%,.0f hours", minutes / 60);
    }
}
