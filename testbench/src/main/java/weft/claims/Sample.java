package weft.claims;

import java.util.List;
import java.util.Map;

/**
 * What one seed gave.
 *
 * @param value infinite for a latency in saturation, and not a number if there is no result
 * @param shown by name: the claim's other metrics, and the metric's peak if the value is the result of a {@link Search}
 * @param notes why there is no result, or what else the run warned of
 * @param leftOut a count of the messages, or the pairs of nodes, that faults kept out of the value
 */
record Sample(double value, Map<String, Double> shown, List<String> notes, long leftOut) {

    static Sample of(double value) {
        return new Sample(value, Map.of(), List.of(), 0);
    }

    static Sample missing(List<String> reasons) {
        return new Sample(Double.NaN, Map.of(), reasons, 0);
    }
}
