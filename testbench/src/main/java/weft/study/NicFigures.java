package weft.study;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run with NICs found besides its {@link Measurement}. These too are JSON fields of {@code simulate}. The counts are
 * over the whole run, and {@link weft.traffic.Clearance} defines the times.
 *
 * @param retries how often a refused message was sent again
 * @param packetsDropped those of {@code packets_delivered} that a NIC threw away
 * @param assumptions what was not measured
 */
public record NicFigures(
        long messagesSent,
        long messagesDelivered,
        long retries,
        long packetsDropped,
        Measurement.@Nullable Latency flowControlLatency,
        Measurement.@Nullable Latency flowControlLatencyEndToEnd,
        Measurement.@Nullable Latency bufferWait,
        List<String> assumptions) {}
