package weft.predict;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import weft.files.Spelling;
import weft.setup.NetworkDesign;
import weft.traffic.Collective;
import weft.traffic.Message;
import weft.traffic.Schedule;

/** Compares the schedules of an all-to-all. */
public final class ScheduleRanking {
    /** The schedule is spelt as in a design file. */
    public record Entry(String schedule, long finishCycle, long linkCountFinishCycle) {}

    private ScheduleRanking() {}

    /**
     * Every schedule that the design's topology allows, the fastest first; none unless its traffic is an all-to-all.
     *
     * @param own the prediction for the design's own schedule
     */
    public static List<Entry> of(NetworkDesign design, Predictor predictor, Prediction own) {
        return design.traffic().collective().filter(given -> given.kind() == Collective.Kind.ALL_TO_ALL).stream()
                .flatMap(given -> Arrays.stream(Schedule.values())
                        .filter(schedule -> schedule.obstacle(design.topology()).isEmpty())
                        .map(schedule -> entry(
                                schedule,
                                schedule == given.schedule() ? own : predictor.predict(messages(design, schedule)))))
                .sorted(Comparator.comparingLong(Entry::finishCycle))
                .toList();
    }

    private static Entry entry(Schedule schedule, Prediction prediction) {
        return new Entry(Spelling.of(schedule), prediction.finishCycle(), prediction.linkCountFinishCycle());
    }

    private static List<Message> messages(NetworkDesign design, Schedule schedule) {
        return design.with(design.traffic().scheduled(schedule)).senders().collectiveMessages(0);
    }
}
