package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.parts.StreamBench.randomWords;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.hdl.UInt;
import weft.sim.Simulation;

class SkidBufferTest {

    /** The model's outputs depend on its state alone, so no input of the part may reach an output either. */
    @ParameterizedTest
    @ValueSource(ints = {1, 13})
    void behavesLikeAQueueOfTwoUnderRandomStalls(int width) {
        var buffer = new SkidBuffer<>(UInt.bits(width));
        var bench = StreamBench.withStalls(buffer);
        List<Long> words = randomWords(500, width, 1);
        bench.sendWords(buffer.in, words);
        List<Long> received = bench.receiveWords(buffer.out);
        var model = new ArrayDeque<Long>();
        Set<Integer> levels = new HashSet<>();
        Simulation sim = bench.sim;

        bench.run(() -> {}, () -> {
            boolean hasRoom = model.size() < 2;
            assertThat(sim.peek(buffer.in.ready())).isEqualTo(hasRoom);
            assertThat(sim.peek(buffer.out.valid())).isEqualTo(!model.isEmpty());
            if (sim.peek(buffer.out.ready())) {
                model.poll();
            }
            if (hasRoom && sim.peek(buffer.in.valid())) {
                model.add(sim.peek(buffer.in.data()));
            }
            levels.add(model.size());
        });

        assertThat(received).isEqualTo(words);
        assertThat(levels).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void passesABeatInEveryCycle() {
        var buffer = new SkidBuffer<>(UInt.bits(8));
        var bench = StreamBench.atFullRate(buffer);
        bench.sendWords(buffer.in, randomWords(50, 8, 1));
        List<Long> received = bench.receiveWords(buffer.out);

        assertThat(bench.run()).isEqualTo(51);
        assertThat(received).hasSize(50);
    }
}
