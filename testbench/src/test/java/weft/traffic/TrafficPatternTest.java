package weft.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.topology.Grid;

class TrafficPatternTest {
    private static final Grid TORUS = Grid.torus(List.of(8, 8));

    @ParameterizedTest
    @CsvSource({
        "TRANSPOSE, 8, 25, 60",
        "BITCOMP, 62, 52, 24",
        "BITREV, 32, 52, 57",
        "SHUFFLE, 2, 22, 15",
        "TORNADO, 28, 38, 58",
        "NEIGHBOR, 10, 20, 40"
    })
    void nodes1And11And39SendWhereBookSimsDo(TrafficPattern pattern, int first, int second, int third) {
        assertThat(IntStream.of(1, 11, 39)
                        .flatMap(node ->
                                Arrays.stream(pattern.on(TORUS, List.of(), 1).destinations(node))))
                .containsExactly(first, second, third);
    }

    @Test
    void aRandomPermutationFollowsItsSeed() {
        LongFunction<List<Integer>> permutation = seed -> IntStream.range(0, 64)
                .mapToObj(TrafficPattern.RANDPERM.on(TORUS, List.of(), seed)::destinations)
                .map(one -> one[0])
                .toList();
        assertThat(permutation.apply(1))
                .doesNotHaveDuplicates()
                .isEqualTo(permutation.apply(1))
                .isNotEqualTo(permutation.apply(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.5, 1})
    void arrivalsAreBernoulli(double probability) {
        Arrivals arrivals = new Arrivals(1, probability, 1);
        long[] times =
                LongStream.generate(() -> arrivals.take(0)).limit(100_000).toArray();
        assertThat(times.length / (times[times.length - 1] + 1.0)).isCloseTo(probability, withinPercentage(1));
        long backToBack = IntStream.range(1, times.length)
                .filter(index -> times[index] == times[index - 1] + 1)
                .count();
        assertThat(backToBack / (times.length - 1.0)).isCloseTo(probability, withinPercentage(10));
    }
}
