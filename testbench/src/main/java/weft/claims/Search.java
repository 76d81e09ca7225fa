package weft.claims;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import weft.design.Value;

/**
 * Makes a claim's figure the smallest value of a key at which the metric keeps a share of its peak, which is what it is at
 * {@code to}. More of the key must not make the metric less.
 */
record Search(String key, long from, long to, double keeps, String origin) {

    /** Large results are found to one part in this many. */
    private static final int RESOLUTION = 32;

    List<Value> setting(long value) {
        return List.of(new Value(key, value, origin));
    }

    /** By bisection of the logarithm, which seldom tries a value far below the result: those runs are the slow ones. */
    Sample find(LongFunction<Sample> metricAt) {
        Sample peak = metricAt.apply(to);
        if (peak.gap().isPresent()) {
            return peak;
        }
        long tooSmall = from - 1;
        long enough = to;
        while (enough - tooSmall > Math.max(1, enough / RESOLUTION)) {
            long middle = Math.round(Math.sqrt((double) Math.max(tooSmall, from) * (double) enough));
            long tried = Math.max(tooSmall + 1, Math.min(enough - 1, middle));
            if (metricAt.apply(tried).value() >= keeps * peak.value()) {
                enough = tried;
            } else {
                tooSmall = tried;
            }
        }
        return enough < to || from == to
                ? new Sample((double) enough, peak.value(), Optional.empty())
                : Sample.missing("still rising at " + key + " = " + to);
    }
}
