package weft.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.topology.BypassScheme;
import weft.topology.Faults;
import weft.topology.Grid;
import weft.topology.Ibt;
import weft.topology.Topology;

class IbtRoutingTest {
    private static List<Integer> numbers(String text) {
        return Arrays.stream(text.split("[x ,]+")).map(Integer::valueOf).toList();
    }

    private static HopRouting ibt(List<Integer> sides, List<Integer> lengths) {
        return Networks.ibt(sides, sides.size(), lengths.toArray(Integer[]::new));
    }

    @Test
    void aNodesTypePicksItsBypassAxisAndLength() {
        Topology ibt = ibt(List.of(12, 12), List.of(4, 8)).topology();
        assertThat(IntStream.of(0, 1, 2, 3, 12 + 3).map(node -> ibt.neighbour(node, 4)))
                .containsExactly(4, 1 + 4 * 12, 2 + 8, 3 + 8 * 12, 12 + 3 + 4);
        assertThat(ibt.neighbour(0, 5)).isEqualTo(8);
    }

    @Test
    void aLengthOfHalfTheSideMakesOneLink() {
        Topology ibt = ibt(List.of(6, 6, 6), List.of(3)).topology();
        assertThat(List.of(ibt.neighbour(0, 6), ibt.neighbour(0, 7), ibt.neighbour(3, 6), ibt.neighbour(3, 7)))
                .containsExactly(3, Topology.NONE, Topology.NONE, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 240",
        "1, 2, 160",
        "1, 3, 216",
        "1, 4, 216",
        "2, 1, 32",
        "2, 2, 48",
        "2, 3, 72",
        "2, 4, 48",
        "3, 1, 18",
        "3, 2, 24",
        "4, 1, 8"
    })
    void routesAreWithin15PercentOfShortestWhereTheLengthsDivideTheSides(int axes, int count, int side) {
        List<Integer> divisors = IntStream.range(2, side - 1)
                .filter(length -> side % length == 0 && length % (axes * count) == 0)
                .boxed()
                .toList();
        Random random = new Random(1);
        for (int tried = 0; tried < 12 / axes; tried++) {
            HopRouting routing = ibt(
                    Collections.nCopies(axes, side),
                    random.ints(count, 0, divisors.size())
                            .mapToObj(divisors::get)
                            .toList());
            assertThat(routing.meanHops().orElseThrow()
                            / routing.topology().distances().mean())
                    .as(routing.topology().name())
                    .isBetween(1 - 1e-9, 1.15);
        }
    }

    /** The proof by structure is for networks that are too large to walk, so it is tried on more schemes than the rest. */
    @Test
    void whatTheProofByStructureAcceptsHasNoCycle() {
        Random random = new Random(1);
        for (int tried = 0; tried < 30; tried++) {
            int axes = 1 + tried % 2;
            int count = 1 + random.nextInt(axes == 1 ? 4 : 2);
            int types = axes * count;
            List<Integer> sides = random.ints(axes, 4 / count + 1, axes == 1 ? 16 : 14 / types + 1)
                    .mapToObj(times -> times * types)
                    .toList();
            int most = (Collections.min(sides) - 2) / types;
            HopRouting routing = ibt(
                    sides,
                    random.ints(count, types == 1 ? 2 : 1, most + 1)
                            .mapToObj(times -> times * types)
                            .toList());
            for (int vcs = 1; vcs <= 4; vcs++) {
                ChannelPlan plan = new ChannelPlan(vcs, routing.classes());
                boolean accepted = DeadlockProof.byStructure(routing, plan).holds();
                assertThat(
                                accepted
                                        ? DeadlockProof.overAllRoutes(routing, plan, Faults.NONE)
                                                .holds()
                                        : vcs < routing.classes())
                        .as("%s with %d channels", routing.topology().name(), vcs)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"7x10x11, 4", "12x12x12, 12", "2x2x2, 3", "30x30x36, 6 9", "5, 1", "8x8, 4000"})
    void anInvalidSchemeIsRefusedWithValidOnes(String sides, String lengths) {
        Throwable refusal = catchThrowable(() -> ibt(numbers(sides), numbers(lengths)));
        assertThat(refusal)
                .hasMessageContaining("must be a multiple of "
                        + numbers(sides).size() * numbers(lengths).size());
        List<MatchResult> offered = Pattern.compile("shape = \\[(.*)], bypass = \\[(.*)](?:, bypass_axes = (\\d+))?")
                .matcher(refusal.getMessage())
                .results()
                .toList();
        assertThat(offered).isNotEmpty().allSatisfy(scheme -> {
            List<Integer> shape = numbers(scheme.group(1));
            int axes = scheme.group(3) == null ? shape.size() : Integer.parseInt(scheme.group(3));
            assertThat(new Ibt(Grid.torus(shape), new BypassScheme(axes, numbers(scheme.group(2)))).hasBypasses())
                    .isTrue();
        });
    }

    @Test
    void theLongestRingIsProvedWithoutWalkingEveryRun() {
        assertThat(DeadlockProof.fewestVcs(ibt(List.of(4096), List.of(2)), Faults.NONE)
                        .orElseThrow())
                .isEqualTo(2);
    }

    @Test
    void noSchemeIsOfferedThatHasTooManyNodes() {
        assertThatThrownBy(() -> ibt(Collections.nCopies(6, 3), List.of(2)))
                .hasMessageContaining("fewer bypassed axes")
                .hasMessageNotContaining("shape =");
    }

    @Test
    void theNearestSchemesLieEitherSide() {
        assertThatThrownBy(() -> ibt(List.of(12, 12, 12), List.of(4)))
                .hasMessageEndingWith("shape = [12, 12, 12], bypass = [3]\n  shape = [12, 12, 12], bypass = [6]"
                        + "\n  shape = [12, 12, 12], bypass = [4], bypass_axes = 2");
    }
}
