package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static weft.hdl.Ops.range;
import static weft.parts.StreamBench.randomWords;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.hdl.UInt;
import weft.sim.Simulation;

class ForkTest {

    /** The model counts beats: a receiver is offered one unless it is ahead of the input, which moves on with the slowest. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void givesEveryBeatToEachReceiverOnceAndAsSoonAsItCan(int outputs) {
        var fork = new Fork<>(UInt.bits(7), outputs);
        var bench = StreamBench.withStalls(fork);
        List<Long> words = randomWords(300, 7, 1);
        bench.sendWords(fork.in, words);
        List<List<Long>> received = fork.out.stream().map(bench::receiveWords).toList();
        int[] taken = new int[outputs];
        Simulation sim = bench.sim;

        bench.run(() -> {}, () -> {
            int slowest = Arrays.stream(taken).min().orElseThrow();
            for (int branch : range(outputs)) {
                boolean due = sim.peek(fork.in.valid()) && taken[branch] == slowest;
                assertThat(sim.peek(fork.out.get(branch).valid())).isEqualTo(due);
                taken[branch] += due && sim.peek(fork.out.get(branch).ready()) ? 1 : 0;
            }
            assertThat(sim.peek(fork.in.valid()) && sim.peek(fork.in.ready()))
                    .isEqualTo(Arrays.stream(taken).min().orElseThrow() > slowest);
        });

        assertThat(received).containsOnly(words);
    }

    @Test
    void needsAnOutput() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Fork<>(UInt.bits(8), 0))
                .withMessage("outputs must be at least 1, but is 0");
    }
}
