package weft.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.predict.PredictorTest.between;
import static weft.predict.PredictorTest.check;
import static weft.predict.PredictorTest.design;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.router.RouterParams;
import weft.program.Message;

/** The predictor against the twin, on routers with the fast pipeline. */
class FastPipelineAccuracyTest {
    /** How many workloads of each set to run; {@code -Dweft.workloads=48} gives the figures in docs/prediction.md. */
    private static final int WORKLOADS = Integer.getInteger("weft.workloads", 4);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "router.vcs=2",
                "router.vcs=1",
                "traffic.packet_flits=1",
                "router.vcs=2 traffic.packet_flits=2",
                "router.vcs=2 router.buffer_flits=3 network.link_latency=2",
                "router.ordered=true router.switching=cut-through network.ram=block"
            })
    void aMessageAloneFinishesAsOnTheTwin(String keys) {
        List<Message> messages =
                List.of(new Message(0, 2, 8, 0), new Message(1, 1, 56, 100), new Message(2, 0, 8008, 200));

        Accuracy.Pair pair = check(design("mesh network.shape=3 router.pipeline=fast " + keys), messages);

        assertThat(Accuracy.ofPredictor(List.of(pair)).maxError())
                .as("%s", pair)
                .isLessThan(0.005);
    }

    @Test
    void oneFlitPacketsShareHalfOfALink() {
        Accuracy.Pair pair =
                check(design("mesh network.shape=4 router.pipeline=fast traffic.packet_flits=1"), between(0, 2, 1, 3));

        assertThat(List.of(pair.prediction().finishCycle(), pair.twin().finishCycle()))
                .allSatisfy(finish -> assertThat(finish).isBetween(4000L, 4030L));
    }

    /** The two highest inputs take turns, and then the two lowest. */
    @Test
    void underFixedPriorityAnInputWithOneChannelGetsHalf() {
        Accuracy.Pair pair = check(
                design("mesh network.shape=3x3 router.pipeline=fast router.arbiter=fixed-priority router.ordered=true"),
                between(5, 4, 3, 4, 7, 4, 1, 4));

        assertThat(pair.twin().finishes())
                .extracting(finish -> Math.round(finish / 100.0))
                .containsExactly(20L, 20L, 40L, 40L);
        assertThat(Accuracy.ofPredictor(List.of(pair)).maxError())
                .as("%s", pair)
                .isLessThan(0.01);
    }

    @Tag("campaign")
    @ParameterizedTest
    @ValueSource(strings = {"default routers", "corners"})
    void theModelBeatsLinkCounting(String set) {
        LongFunction<Scenario> scenarios = set.equals("corners") ? Scenario::atCorner : Scenario::of;
        List<Accuracy.Pair> pairs = LongStream.rangeClosed(1, WORKLOADS)
                .mapToObj(seed -> scenarios.apply(seed).with(RouterParams.Pipeline.FAST))
                .map(scenario -> check(scenario.design(), scenario.messages()))
                .toList();
        Accuracy predictor = Accuracy.ofPredictor(pairs);
        Accuracy counting = Accuracy.ofLinkCounting(pairs);
        System.out.printf(
                "%s, %d workloads%n  predictor: %s%n  link counting: %s%n", set, WORKLOADS, predictor, counting);

        assertThat(predictor.medianError()).isLessThan(Accuracy.BOUND);
        assertThat(predictor.p90Error()).isLessThan(counting.p90Error());
    }
}
