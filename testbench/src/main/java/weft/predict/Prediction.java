package weft.predict;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When a program and its messages will finish. The components are JSON fields of {@code predict}.
 *
 * @param bottlenecks the few links at which messages under way lose most, the worst first
 * @param messages in the order given
 */
public record Prediction(long finishCycle, long linkCountFinishCycle, List<Loss> bottlenecks, List<Forecast> messages) {
    /**
     * Of one message.
     *
     * @param uncontendedFinish if it were the only message
     * @param linkCountStart absent in a plain list of messages, where it is the start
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
            @Nullable Long linkCountStart,
            long linkCountFinish,
            double penalty,
            @Nullable Bottleneck limitingLink) {
        /** The cycles from its start to its finish. */
        public long cycles() {
            return finish - start;
        }

        public long linkCountCycles() {
            return linkCountFinish - (linkCountStart == null ? start : linkCountStart);
        }
    }

    /** The cycles are summed over all the messages that a link holds up, even those that never cross it. */
    public record Loss(Bottleneck link, long cyclesLost) {}
}
