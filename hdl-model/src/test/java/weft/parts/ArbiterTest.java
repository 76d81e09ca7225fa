package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.pipeline.SeniorityArbiter;
import weft.hdl.Component;
import weft.sim.Engine;
import weft.sim.Simulation;

/** The model of each arbiter is a list of requesters in order of priority, and a rule for reordering it. */
class ArbiterTest {
    private static <A extends Component<?> & Arbiter> void follows(
            A arbiter, BiConsumer<List<Integer>, Integer> afterServing) {
        int requesters = arbiter.request().width();
        List<Integer> priority =
                new ArrayList<>(IntStream.range(0, requesters).boxed().toList());
        Random random = new Random(requesters);
        Simulation sim = Simulation.start(arbiter, Engine.interpreter());
        for (int cycle = 0; cycle < 1000; cycle++) {
            long request = random.nextInt(1 << requesters);
            boolean accept = random.nextBoolean();
            sim.poke(arbiter.request(), request);
            sim.poke(arbiter.accept(), accept);
            Optional<Integer> winner =
                    priority.stream().filter(bit -> (request >> bit & 1) == 1).findFirst();
            assertThat(sim.peek(arbiter.grant()))
                    .isEqualTo(winner.map(bit -> 1L << bit).orElse(0L));
            winner.filter(bit -> accept).ifPresent(bit -> afterServing.accept(priority, bit));
            sim.step();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 11})
    void roundRobinGoesOnAfterTheWinner(int requesters) {
        follows(
                new RoundRobinArbiter(requesters),
                (priority, winner) -> Collections.rotate(priority, -priority.indexOf(winner) - 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 11})
    void leastRecentPutsTheWinnerLast(int requesters) {
        follows(
                new LeastRecentArbiter(requesters),
                (priority, winner) -> priority.add(priority.remove(priority.indexOf(winner))));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 11})
    void fixedPriorityNeverChanges(int requesters) {
        follows(new FixedPriorityArbiter(requesters), (priority, winner) -> {});
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 11})
    void seniorityPutsLastWhoeverIsNamedAsServed(int requesters) {
        var arbiter = new SeniorityArbiter(requesters);
        List<Integer> priority =
                new ArrayList<>(IntStream.range(0, requesters).boxed().toList());
        Random random = new Random(requesters);
        Simulation sim = Simulation.start(arbiter, Engine.interpreter());
        for (int cycle = 0; cycle < 1000; cycle++) {
            long request = random.nextInt(1 << requesters);
            int served = random.nextInt(requesters + 1);
            sim.poke(arbiter.request, request);
            sim.poke(arbiter.served, served < requesters ? 1L << served : 0);
            assertThat(sim.peek(arbiter.grant))
                    .isEqualTo(priority.stream()
                            .map(bit -> request & (1L << bit))
                            .filter(bit -> bit != 0)
                            .findFirst()
                            .orElse(0L));
            if (served < requesters) {
                priority.add(priority.remove(priority.indexOf(served)));
            }
            sim.step();
        }
    }

    @Test
    void threeConstantRequestersGetAHundredGrantsEach() {
        var arbiter = new RoundRobinArbiter(3);
        Simulation sim = Simulation.start(arbiter, Engine.interpreter());
        sim.poke(arbiter.request, 0b111);
        sim.poke(arbiter.accept, true);
        int[] grants = new int[3];
        for (int cycle = 0; cycle < 300; cycle++) {
            grants[Long.numberOfTrailingZeros(sim.peek(arbiter.grant))]++;
            sim.step();
        }
        assertThat(grants).containsExactly(100, 100, 100);
    }
}
