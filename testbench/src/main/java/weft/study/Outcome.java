package weft.study;

import java.util.List;

/**
 * A measurement, with the detail that only a report shows.
 *
 * @param warnings what makes the figures doubtful
 */
public record Outcome(Measurement measurement, List<Bin> latencyBins, LinkMap links, List<String> warnings) {
    /** The measured packets with a latency from {@code from} to {@code to}, both included. */
    public record Bin(long from, long to, long packets) {}
}
