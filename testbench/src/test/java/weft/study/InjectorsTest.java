package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static weft.study.Runner.design;
import static weft.study.Runner.finish;
import static weft.study.Runner.run;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.program.Message;
import weft.setup.NetworkDesign;

/** Several streams each way between a node and its router. */
class InjectorsTest {

    private static final String TORUS = "network.shape=4x4 router.vcs=2 router.injectors=";
    private static final long BYTES = 1 << 16;

    /** One message to or from each of the four neighbours of node 5. */
    private static List<Message> star(boolean outwards) {
        return Stream.of(1, 4, 6, 9)
                .map(other -> outwards ? new Message(5, other, BYTES, 0) : new Message(other, 5, BYTES, 0))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "torus, 1, true, 4",
        "torus, 2, true, 2",
        "torus, 4, true, 1",
        "torus, 4, false, 1",
        "srq, 4, true, 1",
        "srq, 4, false, 1"
    })
    void fourLongMessagesOnFourLinksShareTheInjectors(String name, int injectors, boolean outwards, int turns) {
        NetworkDesign design = design(name, TORUS + injectors);
        Outcome four = run(design, star(outwards));
        long one = finish(run(design, star(outwards).subList(0, 1)));

        assertThat((double) finish(four) / one).isCloseTo(turns, withinPercentage(1));
        assertThat(four.measurement().ofMessages().orElseThrow().finishLowerBound())
                .isEqualTo(turns * BYTES / Long.BYTES);
        assertThat(four.measurement().workloadAssumptions()).hasSize(injectors > 1 ? 1 : 0);
    }

    @Test
    void aShortMessageDoesNotOvertakeALongOneToTheSameNodeByAnotherNic() {
        List<Message> messages =
                List.of(new Message(5, 6, 5000, 0), new Message(5, 6, 8, 10), new Message(5, 4, 8, 10));
        List<Completion.Delivery> arrived = run(design("srq", TORUS + 4), messages)
                .measurement()
                .ofMessages()
                .orElseThrow()
                .messages();

        assertThat(arrived.get(1).finish()).isGreaterThan(arrived.get(0).finish());
        assertThat(arrived.get(2).finish()).isLessThan(100);
    }

    @Test
    void aNodeCanCarryMoreThanAFlitACycle() {
        Throughput throughput = Runner.measure(
                        design("torus", TORUS + "4 traffic.pattern=stencil traffic.load=1.5"), 2000)
                .measurement()
                .throughput();

        assertThat(throughput.acceptedLoad()).isCloseTo(1.5, withinPercentage(3));
        assertThat(throughput.saturated()).isFalse();
        assertThat(throughput.channelLoadLimit()).isEqualTo(4);
    }
}
