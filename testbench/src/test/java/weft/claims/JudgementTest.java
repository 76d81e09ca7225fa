package weft.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgementTest {

    @ParameterizedTest(name = "{0} 10, for {1} +/- {2}")
    @CsvSource({
        "AT_LEAST, 10, 0, HOLDS", "ABOVE, 10, 0, DOES_NOT_HOLD", "AT_LEAST, 11, 1, HOLDS", "AT_LEAST, 11, 2, UNDECIDED",
                "AT_LEAST, 9, 2, UNDECIDED",
        "AT_LEAST, 8, 1, DOES_NOT_HOLD", "AT_MOST, 10, 0, HOLDS", "BELOW, 10, 0, DOES_NOT_HOLD",
                "BELOW, 9, 1, UNDECIDED", "AT_MOST, 12, 1, DOES_NOT_HOLD"
    })
    void theWholeIntervalDecides(Criterion.Bound bound, double mean, double half, Verdict expected) {
        Criterion criterion = new Criterion("a", null, Criterion.Comparison.VALUE, Map.of(bound, 10.0));

        assertThat(criterion.judge(new Estimate(mean, half))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"VALUE, 2", "RATIO, 0.25", "REDUCTION, 0.75", "DIFFERENCE, -6"})
    void comparesTheSubjectWithTheBaseline(Criterion.Comparison comparison, double expected) {
        assertThat(new Criterion("a", "b", comparison, Map.of()).compared(Map.of("a", 2.0, "b", 8.0)::get))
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

    @Test
    void theSearchFindsEveryThreshold() {
        Search search = new Search("key", 1, 500, 0.95, "here");
        for (long threshold : LongStream.range(1, 450).toArray()) {
            double found = search.find(value -> Sample.of(value >= threshold ? 96 + value / 125.0 : 94))
                    .value();

            assertThat(found).isBetween((double) threshold, threshold < 62 ? threshold : threshold * 1.033);
        }
        assertThat(search.find(value -> Sample.of(value == 500 ? 1 : 0)).gap()).contains("still rising at key = 500");
    }
}
