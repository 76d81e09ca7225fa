package weft.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.design.Designs;
import weft.program.Message;
import weft.program.collective.Schedule;
import weft.setup.NetworkDesign;
import weft.traffic.BandwidthBound;

class AllToAllTest {
    private static NetworkDesign design(String name, String overrides) {
        return Designs.network(name, List.of(("traffic.pattern=all-to-all " + overrides).split(" ")));
    }

    private static Measurement run(Study study, NetworkDesign design) {
        Plan plan = Plan.of(design.senders().program(1).orElseThrow());
        return study.run(design, plan, Progress.NONE, Optional.empty()).measurement();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"direct, 0 1 2 3 4 6 7", "shift, 6 7 0 1 2 3 4", "pairwise, 4 7 6 1 0 3 2", "metacube, 6 7 4 2 3 0 1"})
    void aScheduleJoinsEachPairOnce(String schedule, String fromNodeFive) {
        List<Message> messages = design("metacube", "network.shape=1x1 traffic.schedule=" + schedule)
                .senders()
                .program(1)
                .orElseThrow()
                .messages();

        assertThat(messages.stream().map(message -> List.of(message.source(), message.destination())))
                .hasSize(8 * 7)
                .doesNotHaveDuplicates()
                .allMatch(pair -> !pair.get(0).equals(pair.get(1)));
        assertThat(messages.stream()
                        .filter(message -> message.source() == 5)
                        .map(message -> "" + message.destination()))
                .containsExactly(fromNodeFive.split(" "));
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            mesh     | network.shape=5 router.vcs=1 traffic.schedule=direct traffic.messages=2              | 40
            torus    | network.shape=3x2 router.vcs=2 network.failed_nodes=[5] network.link_latency=20      | 18
            srq      | network.shape=4 router.vcs=2 traffic.schedule=pairwise                               | 12
            switch2  | network.nodes=8 traffic.schedule=shift                                               | 56
            """)
    void aNodeSendsOnlyOnceItsEarlierRoundsHaveArrived(String name, String overrides, int count) {
        NetworkDesign design = design(name, overrides + " traffic.message_bytes=80");
        List<Message> messages = design.senders().program(1).orElseThrow().messages();
        Measurement run = run(new Study(design), design);

        assertThat(run.ofMessages().orElseThrow().messages()).hasSize(count);
        assertThat(run.ofMessages().orElseThrow().finishCycle())
                .isGreaterThan(run.ofMessages().orElseThrow().finishLowerBound());
        IntStream.range(0, count * count).forEach(pair -> {
            Message earlier = messages.get(pair / count);
            Message later = messages.get(pair % count);
            if (earlier.destination() == later.source()
                    && round(design, messages, pair / count) < round(design, messages, pair % count)) {
                // The later message's ten flits all leave after the earlier one is in.
                assertThat(run.ofMessages()
                                .orElseThrow()
                                .messages()
                                .get(pair % count)
                                .finish())
                        .isGreaterThan(run.ofMessages()
                                        .orElseThrow()
                                        .messages()
                                        .get(pair / count)
                                        .finish()
                                + 10);
            }
        });
    }

    /** The round of a message: the one in which the schedule gives its source that destination, in the repeat that it belongs to. */
    private static long round(NetworkDesign design, List<Message> messages, int index) {
        Message message = messages.get(index);
        Schedule schedule = design.traffic().collective().orElseThrow().schedule();
        int nodes = design.topology().nodes();
        return (long) nodes * Collections.frequency(messages.subList(0, index), message)
                + IntStream.range(0, nodes)
                        .filter(round ->
                                schedule.partner(design.topology(), message.source(), round) == message.destination())
                        .findFirst()
                        .orElseThrow();
    }

    /** In message times: a node's own port, or half the nodes squared over the links of the bisection. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource({
        "hypercube, network.nodes=64, 63",
        "switch2, network.nodes=16, 15",
        "mesh, network.shape=8x8, 128",
        "mesh, network.shape=3x7, 36",
        "torus, network.shape=16, 32",
        "ibt, network.shape=32 network.bypass=2, 43",
        "metacube, network.shape=2x1, 128",
        "metacube, network.shape=1x3, 128"
    })
    void theBoundIsThatOfTheNarrowestPlace(String name, String overrides, long bound) {
        NetworkDesign design = design(name, overrides + " traffic.message_bytes=8");
        assertThat(BandwidthBound.of(design.senders().program(1).orElseThrow().messages(), design.routes(), 64, 1))
                .isEqualTo(bound);
    }

    @Test
    @Tag("slow")
    void theMetacubesOwnScheduleBeatsDirectAndIsWithinTwiceTheBound() {
        String sizes = "router.vcs=6 traffic.message_bytes=1024 traffic.schedule=";
        Study study = new Study(design("metacube", sizes + "direct"));
        Measurement own = run(study, design("metacube", sizes + "metacube"));

        assertThat(own.ofMessages().orElseThrow().messages())
                .hasSize(64 * 63)
                .allMatch(message -> message.finish() > 0);
        assertThat(own.ofMessages().orElseThrow().finishCycle())
                .isBetween(128 * 128L, 2 * 128 * 128L)
                .isLessThan(run(study, design("metacube", sizes + "direct"))
                        .ofMessages()
                        .orElseThrow()
                        .finishCycle());
    }
}
