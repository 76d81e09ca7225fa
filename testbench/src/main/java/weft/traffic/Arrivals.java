package weft.traffic;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * When each source creates its packets: independently in every cycle, with one probability. The gaps are drawn, not the
 * cycles, and each source has a generator of its own; so two of these with one seed give the same times in any order.
 */
public final class Arrivals {
    private final SplittableRandom[] generators;
    private final long[] next;
    private final double logMiss;

    public Arrivals(int sources, double probability, long seed) {
        SplittableRandom root = new SplittableRandom(seed);
        logMiss = StrictMath.log1p(-probability);
        generators = Stream.generate(root::split).limit(sources).toArray(SplittableRandom[]::new);
        next = new long[sources];
        Arrays.setAll(next, this::gap);
    }

    /** When a source creates its next packet. */
    public long peek(int source) {
        return next[source];
    }

    /** As {@link #peek}, and moves on to the packet after it. */
    @CanIgnoreReturnValue
    public long take(int source) {
        long cycle = next[source];
        next[source] += 1 + gap(source);
        return cycle;
    }

    private long gap(int source) {
        return (long) (StrictMath.log(1 - generators[source].nextDouble()) / logMiss);
    }
}
