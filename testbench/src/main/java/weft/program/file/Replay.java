package weft.program.file;

import java.util.Optional;
import weft.program.collective.Operation;
import weft.program.collective.Schedule;

/**
 * What a trace leaves open, and the user may choose.
 *
 * @param flopsPerSecond the speed of every rank
 * @param schedule if present, the algorithm of each collective to which it applies
 */
public record Replay(double flopsPerSecond, Optional<Schedule> schedule) {
    public static final Replay USUAL = new Replay(1e9, Optional.empty());

    Schedule scheduleOf(Operation operation, int ranks) {
        return schedule.filter(asked -> operation.allows(asked, ranks)).orElse(operation.usualSchedule());
    }
}
