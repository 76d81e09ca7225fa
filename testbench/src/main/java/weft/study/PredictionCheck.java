package weft.study;

import java.util.List;
import java.util.Optional;
import weft.setup.NetworkDesign;

/** Runs messages on the twin, for the finish times to hold a prediction against. */
public final class PredictionCheck {
    private PredictionCheck() {}

    /** In the order of the plan's messages. */
    public static List<Long> finishes(Study study, NetworkDesign design, Plan plan, Progress progress) {
        return study
                .run(design, plan, progress, Optional.empty())
                .measurement()
                .ofMessages()
                .orElseThrow()
                .messages()
                .stream()
                .map(Completion.Delivery::finish)
                .toList();
    }
}
