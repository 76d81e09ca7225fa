package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The seeds of a campaign, from {@code from} up to but not including {@code to}. */
public record Seeds(long from, long to) {
    /** The fewest seeds between two lines of progress, and the most lines. */
    private static final int PROGRESS_LINES = 50;

    /** The range that a system property gives as {@code FROM..TO}, or these seeds if it is not set. */
    public Seeds unlessSet(String property) {
        String text = System.getProperty(property, from + ".." + to);
        Matcher range = Pattern.compile("(\\d+)\\.\\.(\\d+)").matcher(text);
        if (!range.matches() || Long.parseLong(range.group(1)) >= Long.parseLong(range.group(2))) {
            throw new IllegalArgumentException(property + " must be a range such as 0..1000, but is " + text);
        }
        return new Seeds(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)));
    }

    public LongStream stream() {
        return LongStream.range(from, to);
    }

    /** Tries every seed, even after one has failed. It prints its progress, so that a run that was cut short can go on. */
    public void campaign(String noun, LongConsumer trial) {
        List<AssertionError> failures = new ArrayList<>();
        for (long seed = from; seed < to; seed++) {
            try {
                trial.accept(seed);
            } catch (RuntimeException | AssertionError e) {
                failures.add(new AssertionError("seed " + seed, e));
                System.out.println("seed " + seed + " failed: " + e);
            }
            if ((to - 1 - seed) % Math.max(PROGRESS_LINES, (to - from) / PROGRESS_LINES) == 0) {
                System.out.printf(Locale.ROOT, "%s %d..%d: %d failed%n", noun, from, seed + 1, failures.size());
            }
        }
        assertThat(failures).isEmpty();
    }
}
