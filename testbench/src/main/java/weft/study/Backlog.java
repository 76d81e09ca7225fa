package weft.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The packets that wait, sampled at even steps through a measurement. A load is too high if they keep growing;
 * long latencies alone, as long packets have, say nothing.
 */
final class Backlog {
    static final int STEPS = 20;

    /** The mean step of a steady backlog lies well within one standard error of zero, since its steps cancel. */
    private static final double PLAIN = 3.5;

    /** Just beyond saturation the growth comes in fits, so less evidence will do once all queues have gained this many packets. */
    private static final int LONG_QUEUE = 20;

    private static final double LIKELY = 2;

    private final List<Long> samples = new ArrayList<>();
    private final int senders;

    Backlog(int senders) {
        this.senders = senders;
    }

    void add(long packets) {
        samples.add(packets);
    }

    /** The steps that have been sampled. */
    int steps() {
        return samples.size() - 1;
    }

    /** The measurement becomes twice as long, and so do its steps. */
    void widen() {
        List<Long> kept = IntStream.rangeClosed(0, STEPS / 2)
                .mapToObj(step -> samples.get(2 * step))
                .toList();
        samples.clear();
        samples.addAll(kept);
    }

    long growth() {
        return samples.get(steps()) - samples.get(0);
    }

    /** Whether it grew steadily, and by more than queues that are merely filling to their usual length. */
    boolean grows() {
        double[] steps = IntStream.range(0, steps())
                .mapToDouble(step -> samples.get(step + 1) - samples.get(step))
                .toArray();
        double growth = (double) growth();
        double evidence = growth / steps.length / Intervals.standardError(steps);
        return growth > senders + STEPS && evidence > (growth > (double) LONG_QUEUE * senders ? LIKELY : PLAIN);
    }
}
