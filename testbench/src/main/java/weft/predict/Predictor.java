package weft.predict;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import weft.chip.router.RouterParams;
import weft.error.BadInputException;
import weft.setup.NetworkDesign;
import weft.traffic.Message;

/** Predicts the finish times of messages on one network of routers. Any number of threads may ask at once. */
public final class Predictor {
    /** Enough for an all-to-all of 1,024 nodes. */
    public static final int MOST_MESSAGES = 1 << 20;

    /** A little more than that takes on torus 32x32. */
    private static final Effort LONG_WAIT = new Effort(32_000_000, 5_000_000_000L);

    private static final int BOTTLENECKS = 5;

    private final RouterParams router;
    private final Wiring wiring;

    /** Refuses a design that it cannot model. */
    public Predictor(NetworkDesign design) {
        design.requireBuildable();
        String refusal = design.origin().ofAll() + "the predictor cannot model ";
        router = design.chips()
                .router()
                .orElseThrow(
                        () -> new BadInputException(refusal + design.topology().name()
                                + ": it knows how Weft's router arbitrates, but not "
                                + (design.chips().paths().isKnown()
                                        ? "switches, with their central buffers and their choice of ports"
                                        : "what a chip of your own does")
                                + ". Use weft simulate."));
        if (design.nic().isPresent()) {
            throw new BadInputException(refusal
                    + "a NIC, whose messages also wait for buffers and hosts. Leave out [nic], or use weft simulate.");
        }
        if (!router.routing().isDeterminate()) {
            throw new BadInputException(
                    refusal
                            + "this routing: it follows each message along one path, but here a message's packets take several. Use weft simulate.");
        }
        if (router.arbitration() == RouterParams.Arbitration.OLDEST) {
            throw new BadInputException(
                    refusal
                            + "the arbiter oldest: it shares a link by turns or by rank, but here the packets' ages decide. Use weft simulate.");
        }
        design.deadlock().ifPresent(cycle -> {
            throw new BadInputException(refusal + "a network that can deadlock.\n" + cycle);
        });
        wiring = new Wiring(router, design.routes(), design.traffic().packetFlits());
    }

    /** Whether so many routes meet that predicting them may take hours. */
    public boolean isSlowOn(List<Message> messages) {
        return effort(messages, LONG_WAIT).timesWithin(LONG_WAIT) == 0;
    }

    public Prediction predict(List<Message> messages) {

        ForkJoinTask<Timeline> baseline = ForkJoinTask.adapt(
                        () -> new Timeline(wiring, messages, new LinkCounting(wiring)))
                .fork();
        Timeline timeline = timeline(messages);
        Timeline counted = baseline.join();
        List<Prediction.Forecast> forecasts = IntStream.range(0, messages.size())
                .mapToObj(index -> forecast(messages.get(index), index, timeline, counted))
                .toList();
        List<Prediction.Loss> losses = timeline.losses.entrySet().stream()
                .filter(loss -> loss.getValue() >= 1)
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(BOTTLENECKS)
                .map(loss -> new Prediction.Loss(wiring.describe(loss.getKey()), Math.round(loss.getValue())))
                .toList();
        return new Prediction(timeline.last(), counted.last(), losses, forecasts);
    }

    private Prediction.Forecast forecast(Message message, int index, Timeline timeline, Timeline counted) {
        long finish = Math.round(timeline.finish[index]);
        long alone = Math.round(timeline.alone[index]);
        return new Prediction.Forecast(
                message.source(),
                message.destination(),
                message.bytes(),
                message.start(),
                finish,
                alone,
                Math.round(counted.finish[index]),
                (double) (finish - message.start()) / (alone - message.start()),
                timeline.limit[index] == Timeline.NO_LINK ? null : wiring.describe(timeline.limit[index]));
    }

    Effort effort(List<Message> messages, Effort enough) {
        return Effort.of(wiring, messages, enough);
    }

    /** Without the baseline. */
    Timeline timeline(List<Message> messages) {
        return new Timeline(
                wiring, messages, new Contention(wiring, new Arbiter(router, wiring.credits()), messages.size()));
    }
}
