package weft.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static weft.predict.PredictorTest.between;
import static weft.predict.PredictorTest.check;
import static weft.predict.PredictorTest.design;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.program.Message;
import weft.program.Program;
import weft.setup.NetworkDesign;

/** The predictor against the twin, where a buffer is shorter than its credits' round trip. */
class ShortBuffersTest {
    private static final int FLIT_BYTES = 8;

    /** Sends messages of many lengths from node 0, each after the last has arrived, and returns their errors in percent. */
    private static List<Double> errorsAlone(NetworkDesign design, long longest, int... destinations) {
        Predictor predictor = new Predictor(design);
        List<Message> messages = new ArrayList<>();
        long start = 0;
        for (int destination : destinations) {
            for (long flits : new long[] {1, 3, 7, 41, longest}) {
                Message message = new Message(0, destination, flits * FLIT_BYTES, start);
                messages.add(message);
                start += 2 * (predictor.predict(Program.of(List.of(message))).finishCycle() - start) + 100;
            }
        }
        Accuracy.Pair pair = check(design, messages);
        List<Double> errors = new ArrayList<>();
        for (int index = 0; index < messages.size(); index++) {
            Prediction.Forecast forecast = pair.prediction().messages().get(index);
            long simulated = pair.twin().finishes().get(index);
            assertThat(forecast.uncontendedFinish()).isEqualTo(forecast.finish());
            assertThat(forecast.linkCountFinish()).isEqualTo(forecast.finish());
            errors.add(100.0 * (forecast.finish() - simulated) / (simulated - forecast.start()));
        }
        return errors;
    }

    /** Packets that straddle a window, unequal links, and the far ends of the keys. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mesh network.shape=5 router.buffer_flits=5 network.link_latency=8",
                "mesh network.shape=5 router.buffer_flits=1 router.vcs=1 network.ram=block",
                "mesh network.shape=5 router.buffer_flits=7 router.switching=cut-through network.link_latency=16",
                "mesh network.shape=5 router.buffer_flits=3 traffic.packet_flits=65536 router.vcs=2",
                "mesh network.shape=5 router.buffer_flits=100 traffic.packet_flits=7 network.link_latency=256 router.vcs=2",
                "ibt network.shape=16 network.bypass=[4] network.bypass_latency=16 router.buffer_flits=3 router.vcs=8"
            })
    void aMessageAloneFinishesAsOnTheTwin(String words) {
        NetworkDesign design = design(words);

        assertThat(errorsAlone(design, 1001, 0, 1, design.topology().nodes() == 5 ? 4 : 6))
                .allSatisfy(error -> assertThat(error).isCloseTo(0, Offset.offset(0.1)));
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 40);
    }

    @Tag("campaign")
    @ParameterizedTest
    @MethodSource("seeds")
    void aMessageAloneIsNearlyExactOnRandomRouters(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int buffer = 1 + random.nextInt(1 << random.nextInt(1, 6));
        int packet = 1 + random.nextInt(1 << random.nextInt(1, 7));
        String words = List.of(
                                "mesh network.shape=8",
                                "torus network.shape=8",
                                "ibt network.shape=16 network.bypass=[4] network.bypass_latency="
                                        + random.nextInt(1, 17))
                        .get(random.nextInt(3))
                + " router.vcs=" + random.nextInt(2, 9)
                + " router.buffer_flits=" + buffer
                + " traffic.packet_flits=" + packet
                + " network.link_latency=" + (1 + random.nextInt(1 << random.nextInt(6)))
                + " router.ordered=" + (random.nextInt(4) == 0)
                + (packet <= buffer && random.nextBoolean() ? " router.switching=cut-through" : "")
                + (random.nextBoolean() ? " router.arbiter=fixed-priority" : "")
                + (random.nextBoolean() ? " network.ram=block" : "");

        assertThat(errorsAlone(design(words), random.nextInt(100, 3000), 0, 1, 4, 6))
                .as(words)
                .allSatisfy(error -> assertThat(error).isCloseTo(0, Offset.offset(2.0)));
    }

    /** A packet holds the ejection for H = F + ⌊(F − 1) / B⌋ (T − B) cycles, and the two senders have 2,000 flits. */
    @ParameterizedTest
    @CsvSource({"2, 4, 1, 7", "1, 4, 1, 16", "2, 8, 4, 35"})
    void anIncastTakesTheTimeForWhichItsPacketsHoldTheEjection(int buffer, int packet, int latency, int hold) {
        NetworkDesign design = design("mesh network.shape=3 router.buffer_flits=" + buffer + " traffic.packet_flits="
                + packet + " network.link_latency=" + latency);

        Accuracy.Pair pair = check(design, between(1, 0, 2, 0));

        long cycles = 2000L / packet * hold;
        assertThat(pair.prediction().finishCycle()).isCloseTo(cycles, withinPercentage(1));
        assertThat(pair.prediction().linkCountFinishCycle()).isCloseTo(cycles, withinPercentage(1));
        assertThat(pair.twin().finishCycle()).isCloseTo(cycles, withinPercentage(4));
        assertThat(pair.prediction().bottlenecks().get(0).link())
                .isEqualTo(new Bottleneck(Bottleneck.Kind.EJECTION, 0, 0));
    }

    private static void agreesWithTheTwin(String words, List<Message> messages, double error) {
        Accuracy.Pair pair = check(design(words), messages);

        assertThat(Accuracy.ofPredictor(List.of(pair)).maxError())
                .as("%s", pair)
                .isLessThan(error);
    }

    /** The message from 0 starves at the ejection of 2. It shares the link from 1 to 2 with another, but holds only one channel. */
    @Test
    void aStarvedMessageOfLongPacketsLeavesTheOtherChannelsFree() {
        agreesWithTheTwin(
                "mesh network.shape=4 router.buffer_flits=2 traffic.packet_flits=50 router.arbiter=fixed-priority",
                between(3, 2, 0, 2, 1, 3),
                0.05);
    }

    /** With one channel, the winner's next head is late for the ejection, so the two senders take turns. */
    @Test
    void aPacketThatPausesLetsALowerPriorityIn() {
        agreesWithTheTwin(
                "mesh network.shape=3 router.buffer_flits=2 router.vcs=1 router.arbiter=fixed-priority",
                between(0, 1, 2, 1),
                0.05);
    }

    /** A buffer holds a packet and a half, so the winner pauses in the middle of packets while it holds the ejection. */
    @Test
    void aWinnerWhosePacketsStraddleItsWindowsHoldsTheEjectionLonger() {
        Accuracy.Pair pair = check(
                design("mesh network.shape=3 router.buffer_flits=3 traffic.packet_flits=2 router.vcs=1"
                        + " network.link_latency=8 router.arbiter=fixed-priority"),
                between(0, 1, 2, 1));

        assertThat(pair.prediction().finishCycle()).isCloseTo(pair.twin().finishCycle(), withinPercentage(20));
    }

    /** Each of these would fit an idle link's credits, but has to wait for those of the one before. */
    @ParameterizedTest
    @CsvSource({"4, wormhole", "1, cut-through"})
    void shortMessagesInARowWaitForEachOthersCredits(int flits, String switching) {
        agreesWithTheTwin(
                "mesh network.shape=3 router.buffer_flits=4 network.link_latency=16 router.ordered=true router.switching="
                        + switching,
                Collections.nCopies(20, new Message(0, 2, (long) flits * FLIT_BYTES, 0)),
                0.02);
    }

    @Test
    void theCostDoesNotGrowWithAMessagesLength() {
        Prediction prediction = new Predictor(design("mesh network.shape=2 router.buffer_flits=2"))
                .predict(Program.of(List.of(new Message(0, 1, 4_000_000_000_000L * FLIT_BYTES, 0))));

        assertThat(prediction.finishCycle()).isEqualTo(7_000_000_000_000L + 6);
    }
}
