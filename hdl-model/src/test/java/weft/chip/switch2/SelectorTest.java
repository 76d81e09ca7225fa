package weft.chip.switch2;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import weft.chip.switch2.SwitchParams.Selection;
import weft.hdl.Component;
import weft.sim.Engine;
import weft.sim.Simulation;

/** Each selection function against a list of the outputs in their order of use. */
class SelectorTest {

    private static final int NODES = 3;

    private static SwitchParams params(Selection selection) {
        return SwitchParams.forNetwork(NODES, 1).withSelection(selection);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RANDOM")
    void choosesAsItsModelDoes(Selection selection) {
        Component<SwitchParams> component = switch (selection) {
            case LRU_CHIP -> new ChipLruSelector(params(selection));
            case LRU_DESTINATION -> new DestinationLruSelector(params(selection));
            case MRU -> new MruSelector(params(selection));
            default -> new ArbiterSelector(params(selection));
        };
        List<Selector.Query> queries = ((Selector) component).queries();
        Simulation sim = Simulation.start(component, Engine.interpreter());
        SplittableRandom random = new SplittableRandom(1);
        Map<Integer, List<Integer>> orders = new HashMap<>();

        for (int cycle = 0; cycle < 200; cycle++) {
            int input = 5 * random.nextInt(2);
            int destination = random.nextInt(NODES);
            int candidates = random.nextInt(1, 256);
            boolean commit = random.nextInt(4) > 0;
            Selector.Query query = queries.get(input);
            sim.poke(query.candidates(), candidates);
            sim.poke(query.commit(), commit);
            query.destination().ifPresent(port -> sim.poke(port, destination));

            int owner = selection == Selection.LRU_CHIP
                    ? 0
                    : input * NODES + (selection == Selection.LRU_DESTINATION ? destination : 0);
            List<Integer> order = orders.computeIfAbsent(
                    owner, key -> IntStream.range(0, 8).boxed().collect(Collectors.toCollection(ArrayList::new)));
            List<Integer> allowed =
                    order.stream().filter(port -> (candidates >> port & 1) == 1).toList();
            Integer expected = allowed.get(selection == Selection.MRU ? allowed.size() - 1 : 0);
            assertThat(sim.peek(query.choice())).isEqualTo(1L << expected);
            if (commit && selection == Selection.ROUND_ROBIN) {
                Collections.rotate(order, -1 - order.indexOf(expected));
            } else if (commit) {
                order.remove(expected);
                order.add(expected);
            }
            sim.step();
            sim.poke(query.commit(), false);
        }
    }

    private static List<Long> randomChoices(int seed) {
        RandomSelector selector = new RandomSelector(params(Selection.RANDOM));
        Selector.Query query = selector.queries().get(2);
        Simulation sim = Simulation.start(selector, Engine.interpreter());
        sim.poke(selector.seed, seed);
        sim.poke(query.candidates(), 0xf0);
        sim.poke(query.commit(), true);
        return Stream.generate(() -> {
                    sim.step();
                    return sim.peek(query.choice());
                })
                .limit(400)
                .toList();
    }

    @Test
    void randomChoicesAreEvenAndDifferBetweenChips() {
        List<Long> choices = randomChoices(0);

        assertThat(choices.stream().collect(Collectors.groupingBy(choice -> choice, Collectors.counting())))
                .containsOnlyKeys(0x10L, 0x20L, 0x40L, 0x80L)
                .allSatisfy((choice, times) -> assertThat(times).isBetween(70L, 130L));
        assertThat(randomChoices(1)).isNotEqualTo(choices);
    }
}
