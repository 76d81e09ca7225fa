package weft.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.files.Value;

class JudgementTest {

    @ParameterizedTest(name = "{0} 10, for {1} +/- {2}")
    @CsvSource({
        "AT_LEAST, 10, 0, HOLDS", "ABOVE, 10, 0, DOES_NOT_HOLD", "AT_LEAST, 11, 1, HOLDS", "AT_LEAST, 11, 2, UNDECIDED",
                "AT_LEAST, 9, 2, UNDECIDED",
        "AT_LEAST, 8, 1, DOES_NOT_HOLD", "AT_MOST, 10, 0, HOLDS", "BELOW, 10, 0, DOES_NOT_HOLD",
                "BELOW, 9, 1, UNDECIDED", "AT_MOST, 12, 1, DOES_NOT_HOLD"
    })
    void theWholeIntervalDecides(Criterion.Bound bound, double mean, double half, Verdict expected) {
        Criterion criterion = new Criterion("a", List.of(), Criterion.Comparison.VALUE, Map.of(bound, 10.0));

        assertThat(criterion.judge(new Estimate(mean, half))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"VALUE, 2", "RATIO, 0.25", "REDUCTION, 0.75", "DIFFERENCE, -6"})
    void comparesTheSubjectWithTheBaseline(Criterion.Comparison comparison, double expected) {
        assertThat(new Criterion("a", List.of("b"), comparison, Map.of()).compared(2, 8))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "HOLDS HOLDS, HOLDS",
        "HOLDS UNDECIDED, UNDECIDED",
        "UNDECIDED DOES_NOT_HOLD, DOES_NOT_HOLD",
        "DOES_NOT_HOLD UNDECIDED HOLDS, HOLDS_IN_PART"
    })
    void aRangeIsJudgedByAllItsSteps(String steps, Verdict expected) {
        assertThat(Verdict.over(
                        Arrays.stream(steps.split(" ")).map(Verdict::valueOf).toList()))
                .isEqualTo(expected);
    }

    @Test
    void theIntervalIsStudents() {
        // The standard error is 1, and t is 4.303 for two degrees of freedom.
        assertThat(Estimate.of(new double[] {9, 9, 12}).orElseThrow().ci95()).isCloseTo(4.303, within(0.001));
    }

    private static Sample search(String name, LongPredicate isValid, LongFunction<Double> metric) {
        return new Search("key", 1, 500, 0.95, Optional.empty(), "here")
                .find(
                        Metric.read(new Value("metric", name, "the test")),
                        isValid,
                        value -> Sample.of(metric.apply(value)));
    }

    @Test
    void theSearchFindsEveryThreshold() {
        for (long threshold : LongStream.range(1, 450).toArray()) {
            double rising = search(
                            "accepted_load", value -> true, value -> value >= threshold ? 96 + value / 125.0 : 94)
                    .value();
            double falling = search("finish_cycle", value -> true, value -> value >= threshold ? 100.0 : 106.0)
                    .value();

            assertThat(rising)
                    .isEqualTo(falling)
                    .isBetween((double) threshold, threshold < 62 ? threshold : threshold * 1.033);
        }
        assertThat(search("accepted_load", value -> value % 8 == 0, value -> value >= 43 ? 1.0 : 0.0)
                        .value())
                .isEqualTo(48);
        assertThat(search("accepted_load", value -> true, value -> value == 500 ? 1.0 : 0.0)
                        .notes())
                .containsExactly("still improving at key = 500");
    }

    /** Listing the metrics fails if a number does not declare its direction. */
    @Test
    void everyMetricDeclaresWhichWayIsBetter() {
        Map<Boolean, List<String>> names = Metric.all().stream()
                .collect(Collectors.partitioningBy(
                        Metric::moreIsBetter, Collectors.mapping(Metric::name, Collectors.toList())));
        assertThat(names.get(true))
                .contains("accepted_load", "worst_node.accepted_load", "packets_sent", "saturation_load", "mean_paths");
        assertThat(names.get(false))
                .contains(
                        "latency.p99",
                        "worst_node.mean_latency",
                        "zero_load_latency",
                        "finish_cycle",
                        "packets_unsent",
                        "diameter");
    }
}
