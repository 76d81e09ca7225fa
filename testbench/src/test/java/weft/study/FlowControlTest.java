package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static weft.study.Runner.finish;
import static weft.study.Runner.measure;
import static weft.study.Runner.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.program.Message;
import weft.setup.NetworkDesign;

/** What sets the kinds of flow control apart, and what a busy host does to each. */
class FlowControlTest {

    private static final String INCAST = "traffic.pattern=incast traffic.messages=";

    private static NetworkDesign design(String mode, String overrides) {
        return Runner.design("srq", "nic.queue_depth=16 nic.flow_control=" + mode + " " + overrides);
    }

    private static double rate(String mode, String overrides) {
        return run(design(mode, overrides)).nic().messageRate();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 64, 256, 1024})
    void onAnIdleNetworkEagerIsAsQuickAsNoFlowControlAndSavesTheRoundTrip(long bytes) {
        List<Message> lone = List.of(new Message(0, 6, bytes, 50));
        long rnr = finish(run(design("rnr", ""), lone));

        assertThat(finish(run(design("eager", ""), lone))).isEqualTo(rnr);
        assertThat(finish(run(design("credits", ""), lone))).isEqualTo(rnr + 1);
        // A request and a grant each take 3 cycles for each of 3 hops, and 4 more.
        assertThat(finish(run(design("hardware", ""), lone))).isGreaterThan(rnr + 2 * (3 * 3 + 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12, 16})
    void underIncastEagerKeepsUpWithHardwareOnTheSameBuffersAndWastesOneMessageOfEachSender(int buffers) {
        String incast = INCAST + "12 nic.buffers=" + buffers;
        NicFigures eager = run(design("eager", incast)).nic();

        assertThat(eager.messageRate()).isGreaterThan(0.85 * rate("hardware", incast));
        assertThat(eager.retries()).isBetween(1L, 15L);
    }

    @Test
    void aRefusedSenderIsCalledWithoutATimerAndGoesAtOnceAgainWhenTheCrowdHasGone() {
        List<Message> messages = new ArrayList<>(List.of(new Message(1, 0, 8, 0), new Message(2, 0, 8, 0)));
        LongStream.rangeClosed(1, 6).forEach(later -> messages.add(new Message(2, 0, 8, 1000 * later)));
        Outcome outcome = run(design("eager", "nic.buffers=1 nic.host_latency=100"), messages);
        List<Long> times = outcome.measurement().ofMessages().orElseThrow().messages().stream()
                .map(message -> message.finish() - message.start())
                .toList();

        assertThat(outcome.nic().retries()).isOne();
        assertThat(times.get(1)).isBetween(100L, 150L);
        assertThat(times.subList(2, 6)).as("asking first").containsOnly(times.get(2));
        assertThat(times.subList(6, 8)).as("at once").allMatch(time -> time < times.get(2) - 2 * (3 * 2 + 4));
    }

    /** Nodes 6 and 4 wait behind node 2 for the only seat. The last message comes while a recall is on its long way. */
    @Test
    void aMessageThatHasNotAskedDoesNotOvertakeAFollower() {
        NetworkDesign design = design(
                "eager",
                "network.shape=3x3 network.link_latency=20 router.buffer_flits=64 nic.buffers=2 nic.seats=1 nic.host_latency=1000");
        List<Message> messages = List.of(
                new Message(1, 0, 8, 0),
                new Message(3, 0, 8, 0),
                new Message(2, 0, 8, 100),
                new Message(6, 0, 8, 110),
                new Message(4, 0, 8, 120),
                new Message(1, 0, 8, 1025));

        assertThat(run(design, messages)
                        .measurement()
                        .ofMessages()
                        .orElseThrow()
                        .messages())
                .extracting(Completion.Delivery::finish)
                .isSorted();
    }

    @Test
    void aWaitingSenderIsNotStarvedByOneThatNeverStops() {
        List<Message> messages = new ArrayList<>(Collections.nCopies(200, new Message(1, 0, 8, 0)));
        messages.add(new Message(10, 0, 8, 300));
        Outcome outcome = run(design("eager", "nic.buffers=1 nic.host_latency=20"), messages);

        assertThat(outcome.measurement()
                        .ofMessages()
                        .orElseThrow()
                        .messages()
                        .get(200)
                        .finish())
                .isLessThan(450);
        assertThat(finish(outcome)).isGreaterThan(4000);
    }

    /** The flits on a link beyond those of the data, two to a message, are replies with credits. */
    @ParameterizedTest
    @CsvSource({"16, false, 4", "8, false, 8", "1, false, 32", "16, true, 0"})
    void creditsReturnInBatchesOfHalfARingOrOnTrafficGoingBack(int ring, boolean answered, int replies) {
        List<Message> messages = new ArrayList<>();
        for (int index = 0; index < 32; index++) {
            messages.add(new Message(0, 1, 8, 1000L * index));
            messages.add(new Message(answered ? 1 : 5, answered ? 0 : 6, 8, 1000L * index + 500));
        }
        Measurement run =
                run(design("credits", "nic.buffers=" + ring), messages).measurement();
        double back = run.extremes().busiestLinks().stream()
                .filter(link -> link.from() == 1 && link.to() == 0)
                .mapToDouble(link -> link.load() * run.window().cycles())
                .sum();

        assertThat(Math.round(back)).isEqualTo(replies + (answered ? 2 * 32 : 0));
    }

    @Test
    void privateBuffersGrowWithThePeersThatSendAndASharedQueueDoesNot() {
        String incast = INCAST + "2 nic.buffers=3 traffic.senders=";

        assertThat(run(design("credits", incast + 4)).nic().receiveBuffers()).isEqualTo(3 * 4);
        assertThat(run(design("credits", incast + 15)).nic().receiveBuffers()).isEqualTo(3 * 15);
        assertThat(run(design("eager", incast + 15)).nic().receiveBuffers()).isEqualTo(3);
    }

    /** A station of c servers that each take s cycles serves c / s events a cycle. Software has two events for a message, and the rest one. */
    @ParameterizedTest
    @CsvSource({
        "software, 100, 1, 2",
        "software, 300, 3, 2",
        "software, 150, 2, 2",
        "hardware, 100, 1, 1",
        "eager, 300, 3, 1",
        "credits, 100, 1, 1"
    })
    void aBusyHostSaturatesAtTheRateOfItsCores(String mode, int service, int cores, int events) {
        NetworkDesign flooded = design(
                mode,
                "traffic.pattern=hotspot traffic.load=0.01 traffic.message_bytes=8 nic.host_latency=30 nic.host_service="
                        + service + " nic.host_cores=" + cores);

        assertThat(measure(flooded, 30_000).nic().messageRate())
                .isCloseTo((double) cores / service / events, withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource({"hardware, true", "eager, true", "credits, true", "rnr, true", "software, false"})
    void whileBuffersLastOnlySoftwareFeelsTheHost(String mode, boolean unaffected) {
        String incast = INCAST + "2 traffic.senders=8 nic.host_service=";

        assertThat(finish(run(design(mode, incast + 500))) == finish(run(design(mode, incast + 0))))
                .isEqualTo(unaffected);
    }

    /** The three completions come within a few cycles, so two cores serve the third in a second turn. */
    @Test
    void aMessageCanCountAsArrivedOnlyOnceItsHostHasActed() {
        List<Message> three = Collections.nCopies(3, new Message(1, 0, 8, 0));
        String host = "nic.host_latency=300 nic.host_service=1000 nic.host_cores=2 nic.arrival=";
        List<List<Long>> finishes = Stream.of("nic", "host")
                .map(arrival ->
                        run(design("credits", host + arrival), three)
                                .measurement()
                                .ofMessages()
                                .orElseThrow()
                                .messages()
                                .stream()
                                .map(Completion.Delivery::finish)
                                .toList())
                .toList();
        List<Long> atNic = finishes.get(0);

        assertThat(finishes.get(1)).containsExactly(atNic.get(0) + 1300, atNic.get(1) + 1300, atNic.get(0) + 2300);
    }
}
