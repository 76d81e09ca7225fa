package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;
import static weft.parts.StreamBench.randomWords;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.hdl.UInt;
import weft.sim.Simulation;

class JoinTest {

    @ParameterizedTest
    @CsvSource({"1, 1", "5, 11"})
    void pairsCorrespondingBeatsWithinTheCycle(int firstWidth, int secondWidth) {
        var join = new Join<>(UInt.bits(firstWidth), UInt.bits(secondWidth));
        var bench = StreamBench.withStalls(join);
        List<Long> firsts = randomWords(300, firstWidth, 1);
        List<Long> seconds = randomWords(300, secondWidth, 2);
        Simulation sim = bench.sim;
        bench.sendWords(join.first, firsts);
        bench.sendWords(join.second, seconds);
        List<List<Long>> pairs = bench.receive(
                join.out,
                () -> List.of(
                        sim.peek(join.out.data().first()),
                        sim.peek(join.out.data().second())));

        bench.run(
                () -> {},
                () -> assertThat(sim.peek(join.out.valid()))
                        .isEqualTo(sim.peek(join.first.valid()) && sim.peek(join.second.valid())));

        assertThat(pairs).isEqualTo(listOf(300, beat -> List.of(firsts.get(beat), seconds.get(beat))));
    }
}
