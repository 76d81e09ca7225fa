package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.parts.StreamArbiter.Policy;
import weft.parts.StreamBench.Lanes;
import weft.sim.Simulation;

class StreamArbiterTest {
    private static final int BEATS = 120;

    /** A list of the inputs in order of priority, and the input whose turn it is. */
    private static final class Model {
        private static final int NOBODY = -1;

        private final Policy policy;
        private final List<Integer> priority;
        private int owner = NOBODY;

        Model(Policy policy, int inputs) {
            this.policy = policy;
            priority = new ArrayList<>(listOf(inputs, input -> input));
        }

        /** The input whose beat is on offer. */
        int choose(List<Boolean> valid) {
            if (owner == NOBODY) {
                owner = priority.stream().filter(valid::get).findFirst().orElse(NOBODY);
            }
            return owner != NOBODY && valid.get(owner) ? owner : NOBODY;
        }

        void endTurn() {
            int place = priority.indexOf(owner);
            switch (policy) {
                case ROUND_ROBIN -> Collections.rotate(priority, -place - 1);
                case LEAST_RECENT -> priority.add(priority.remove(place));
                case FIXED_PRIORITY -> {}
            }
            owner = NOBODY;
        }
    }

    private record Merged(long source, Lanes beat) {}

    private static List<Lanes> packets(int seed, int meanLength) {
        Random random = new Random(seed);
        return listOf(
                BEATS, beat -> new Lanes(beat == BEATS - 1 || random.nextInt(meanLength) == 0, 1, random.nextInt(512)));
    }

    /** Returns the cycles that it took. */
    private static long merges(StreamArbiter<Beat> arbiter, StreamBench bench, Policy policy, int meanLength) {
        int inputs = arbiter.in.size();
        Simulation sim = bench.sim;
        Beat offer = arbiter.out.data();
        List<List<Lanes>> sent = listOf(inputs, input -> packets(input, meanLength));
        for (int input : range(inputs)) {
            bench.sendBeats(arbiter.in.get(input), sent.get(input));
        }
        List<Merged> merged = bench.receive(
                arbiter.out,
                () -> new Merged(
                        sim.peek(arbiter.source),
                        new Lanes(sim.peek(offer.last()), sim.peek(offer.keep()), sim.peek(offer.data()))));
        Model model = new Model(policy, inputs);

        long cycles = bench.run(() -> sim.poke(arbiter.endsTurn, sim.peek(offer.last())), () -> {
            int winner = model.choose(
                    listOf(inputs, input -> sim.peek(arbiter.in.get(input).valid())));
            assertThat(sim.peek(arbiter.out.valid()) ? sim.peek(arbiter.source) : Model.NOBODY)
                    .isEqualTo(winner);
            if (winner != Model.NOBODY && sim.peek(arbiter.out.ready()) && sim.peek(offer.last())) {
                model.endTurn();
            }
        });

        for (int input : range(inputs)) {
            assertThat(merged.stream().filter(beat -> beat.source() == input).map(Merged::beat))
                    .containsExactlyElementsOf(sent.get(input));
        }
        for (int beat = 1; beat < merged.size(); beat++) {
            Merged before = merged.get(beat - 1);
            assertThat(before.beat().last()
                            || before.source() == merged.get(beat).source())
                    .as("beat %d keeps its packet whole", beat)
                    .isTrue();
        }
        return cycles;
    }

    @ParameterizedTest(name = "{0} inputs, packets of about {1}")
    @CsvSource({"1, 3", "2, 1", "3, 1", "5, 3"})
    void givesTurnsByItsPolicyAndKeepsThemWhole(int inputs, int meanLength) {
        for (Policy policy : Policy.values()) {
            var arbiter = new StreamArbiter<>(Beat.of(9, 1), inputs, policy);
            merges(arbiter, StreamBench.withStalls(arbiter), policy, meanLength);
        }
    }

    @Test
    void losesNoCycleBetweenTurns() {
        var arbiter = new StreamArbiter<>(Beat.of(9, 1), 3, Policy.ROUND_ROBIN);

        assertThat(merges(arbiter, StreamBench.atFullRate(arbiter), Policy.ROUND_ROBIN, 2))
                .isEqualTo(3 * BEATS);
    }
}
