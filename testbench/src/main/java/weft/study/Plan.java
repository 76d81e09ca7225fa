package weft.study;

import java.util.List;
import java.util.Optional;
import weft.traffic.Message;

/**
 * What to run on a network.
 *
 * @param warmup the cycles before the measurement; chosen from the network's size if absent
 * @param cycles the measurement's length; if absent, the run goes on until the network is steady and the result is clear
 * @param messages sent in place of the design's pattern, unless empty
 * @param messagesSkipped how many more messages a collective would have had if all working nodes could reach each other
 * @param findsSaturation whether the pattern's saturation load is wanted too
 */
public record Plan(
        long seed,
        Optional<Long> warmup,
        Optional<Long> cycles,
        List<Message> messages,
        Execution execution,
        long messagesSkipped,
        boolean findsSaturation) {

    /** The longest warm-up, and the longest measurement. */
    public static final long MOST_CYCLES = 1_000_000_000_000L;

    public Plan(long seed, Optional<Long> warmup, Optional<Long> cycles, List<Message> messages, Execution execution) {
        this(seed, warmup, cycles, messages, execution, 0, false);
    }

    public Plan skipping(long skipped) {
        return new Plan(seed, warmup, cycles, messages, execution, skipped, findsSaturation);
    }

    public Plan findingSaturation(boolean wanted) {
        return new Plan(seed, warmup, cycles, messages, execution, messagesSkipped, wanted);
    }
}
