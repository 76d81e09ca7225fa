package weft.bench;

import java.util.Locale;

/** The flits that each node offered and that each accepted, in a mean cycle of some samples. */
record Load(double offered, double accepted) {
    private static final double TOLERANCE = 0.04;

    boolean isSteady() {
        return Math.abs(accepted / offered - 1) <= TOLERANCE;
    }

    void requireSteady(String run) {
        if (!isSteady()) {
            throw new IllegalStateException(String.format(
                    Locale.ROOT,
                    "%s is not in steady state: it accepts a load of %.4f, which is more than %.0f%% from the offered %.4f",
                    run,
                    accepted,
                    100 * TOLERANCE,
                    offered));
        }
    }
}
