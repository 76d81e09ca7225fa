package weft.claims;

import java.util.Optional;

/**
 * What one seed gave: a number, or else the reason why there is none.
 *
 * @param peak if the number is the result of a {@link Search}, the metric's peak
 */
record Sample(double value, double peak, Optional<String> gap) {

    static Sample of(double value) {
        return new Sample(value, Double.NaN, Optional.empty());
    }

    static Sample missing(String reason) {
        return new Sample(Double.NaN, Double.NaN, Optional.of(reason));
    }
}
