package weft.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DriftTest {
    private static final int TRIES = 4000;

    /** The share of noisy series with some shape in which a drift is found. The noise has a deviation of 1. */
    private static double shareFound(IntToDoubleFunction shape, double tolerance) {
        Random random = new Random(1);
        return IntStream.range(0, TRIES)
                        .mapToObj(attempt -> IntStream.range(0, Span.STEPS)
                                .mapToDouble(step -> shape.applyAsDouble(step) + random.nextGaussian())
                                .toArray())
                        .filter(samples -> Drift.of(samples, mean -> tolerance).isPresent())
                        .count()
                / (double) TRIES;
    }

    @Test
    void noiseAloneIsSeldomADrift() {
        assertThat(shareFound(step -> 100, 0)).isLessThan(0.01);
    }

    @Test
    void aSlopeAStepAndAHumpAreAllDrifts() {
        assertThat(shareFound(step -> 0.5 * step, 0)).isGreaterThan(0.99);
        assertThat(shareFound(step -> step < 15 ? 0 : 10, 0)).isGreaterThan(0.99);
        assertThat(shareFound(step -> 10 * Math.sin(Math.PI * step / 19), 0)).isGreaterThan(0.9);
    }

    @Test
    void aChangeWithinTheToleranceIsNoDrift() {
        assertThat(shareFound(step -> 0.5 * step, 12)).isZero();
    }

    @Test
    void aDriftRunsFromTheEarlierLevelToTheLater() {
        double[] falling =
                IntStream.range(0, 20).mapToDouble(step -> 100 - step).toArray();

        assertThat(Drift.of(falling, mean -> 0)).contains(new Drift(98, 83));
    }
}
