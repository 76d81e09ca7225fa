package weft.predict;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When messages will finish. The components are JSON fields of {@code predict}.
 *
 * @param bottlenecks the few links at which messages under way lose most, the worst first
 * @param messages in the order given
 */
public record Prediction(long finishCycle, long linkCountFinishCycle, List<Loss> bottlenecks, List<Forecast> messages) {
    /**
     * Of one message.
     *
     * @param uncontendedFinish if it were the only message
     * @param penalty its time from start to finish, over that time alone
     * @param limitingLink where it loses most time; absent if it loses none
     */
    public record Forecast(
            int source,
            int destination,
            long bytes,
            long start,
            long finish,
            long uncontendedFinish,
            long linkCountFinish,
            double penalty,
            @Nullable Bottleneck limitingLink) {}

    /** The cycles are summed over all the messages that a link holds up, even those that never cross it. */
    public record Loss(Bottleneck link, long cyclesLost) {}
}
