package weft.study;

import java.util.List;
import java.util.Optional;
import weft.traffic.Message;

/**
 * What to run on a network.
 *
 * @param warmup the cycles before the measurement; chosen from the network's size if absent
 * @param cycles the measurement's length; if absent, it goes on until the result is clear
 * @param messages sent in place of the design's pattern, unless empty
 */
public record Plan(
        long seed, Optional<Long> warmup, Optional<Long> cycles, List<Message> messages, Execution execution) {

    /** Of a warm-up, and of a measurement. */
    public static final long MOST_CYCLES = 1_000_000_000_000L;
}
