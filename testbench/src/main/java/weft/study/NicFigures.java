package weft.study;

import static weft.study.Figure.Better.LESS;
import static weft.study.Figure.Better.MORE;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run with NICs found besides its {@link Measurement}. These too are JSON fields of {@code simulate}. The counts are
 * over the whole run, and {@link weft.traffic.Clearance} defines the times.
 *
 * @param messageRate the messages that arrived in a cycle of the measurement, at all nodes together; absent, like the next, in a point that
 *     an earlier release saved
 * @param receiveBuffers the most that any host set aside
 * @param retries how often a refused message was sent again
 * @param packetsDropped those of {@code packets_delivered} that a NIC threw away
 * @param assumptions what was not measured
 */
public record NicFigures(
        @Figure(MORE) long messagesSent,
        @Figure(MORE) long messagesDelivered,
        @Figure(MORE) @Nullable Double messageRate,

        @Figure(value = LESS, traits = Figure.Trait.OF_THE_DESIGN) @Nullable
        Long receiveBuffers,

        @Figure(LESS) long retries,
        @Figure(LESS) long packetsDropped,
        @Figure(LESS) @Nullable Latency flowControlLatency,
        @Figure(LESS) @Nullable Latency flowControlLatencyEndToEnd,
        @Figure(LESS) @Nullable Latency bufferWait,
        List<String> assumptions) {}
