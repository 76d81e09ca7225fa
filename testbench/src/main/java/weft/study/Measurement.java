package weft.study;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run found. Its components are the JSON fields of {@code simulate}, and are stored in sweep folders. Loads are in
 * flits for each working node and cycle, and times in cycles. With NICs, loads count only payload, and latencies and the
 * measured and unsent packets are those of whole messages.
 *
 * @param steady for a pattern, whether the network had stopped drifting; absent in a point that Weft 0.1.0 saved
 * @param converged for a run that chose its own length, whether it reached a tight interval or plain saturation
 * @param channelLoadLimit the offered load at which the busiest channel would be full; absent where pairs are too many
 * @param packetsSent over the whole run, as is {@code packetsDelivered}
 * @param packetsUnsent those that a saturated run left in the source queues
 * @param latency from a packet's creation until its last flit leaves the network; absent, as are the hops, if no packet was measured
 * @param networkLatency from when the network takes its first flit
 * @param latencyWithinGroups on Tofu and Mesh/iBT: {@code latency}, of the packets that stay in their group
 * @param finishLowerBound the cycles that the bandwidth of the links and the nodes' ports alone makes the messages take
 * @param cycles the whole run: warm-up, measurement and drain
 */
public record Measurement(
        double offeredLoad,
        double acceptedLoad,
        boolean saturated,
        @Nullable Boolean steady,
        @Nullable Boolean converged,
        @Nullable Double channelLoadLimit,
        long packetsSent,
        long packetsDelivered,
        long packetsUnsent,
        long packetsMeasured,
        @Nullable Latency latency,
        @Nullable Latency networkLatency,
        @Nullable Latency latencyWithinGroups,
        @Nullable Latency latencyBetweenGroups,
        @Nullable Double meanHops,
        long cycles,
        long warmupCycles,
        long measuredCycles,
        @Nullable NodeService worstNode,
        List<LinkLoad> busiestLinks,
        @Nullable Long finishCycle,
        @Nullable Long finishLowerBound,
        @Nullable Double finishOverBound,
        @Nullable Long bytesDelivered,
        @Nullable List<Delivery> messages) {
    /** Whether the run is known to have measured a steady state. A run of messages has none, and needs none. */
    public boolean isSteady() {
        return steady == null ? messages != null : steady;
    }

    /** The interval is the half-width, at 95%, for the mean; it is absent if too few packets were measured. */
    public record Latency(
            double mean,
            double stddev,
            long p50,
            long p99,
            long max,
            @Nullable Double ci95) {}

    /** How well one sender was served. It has no latency if none of its measured packets arrived. */
    public record NodeService(
            int node, double acceptedLoad, @Nullable Double meanLatency) {}

    /** One direction of a link, and the flits that it carried in a cycle. */
    public record LinkLoad(int from, int to, String port, double load) {}

    public record Delivery(int source, int destination, long bytes, long start, long finish) {}
}
