package weft.claims;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A claim with its verdict. The components are the JSON fields of {@code claims}.
 *
 * @param measured the result in words
 * @param quantity what was measured of each design
 * @param range absent, like the two after it, for a claim without one
 * @param holdsFor the stretches of the range, each as its first and last value, over which every point holds
 * @param designs for each, the keys that have one value over the whole range
 * @param lines values that are computed, not measured: each is its factor times the range's value
 * @param ideal the keys that take away what the figures assume, if the claim names any
 */
public record Finding(
        String name,
        String claimed,
        String measured,
        List<String> assumptions,
        Verdict verdict,
        String quantity,
        Criterion criterion,
        int seeds,
        @Nullable Axis range,
        @Nullable List<List<Object>> holdsFor,
        @Nullable List<BreakEven> breakEven,
        List<Point> points,
        Map<String, Map<String, Object>> designs,
        Map<String, Double> lines,
        @Nullable Map<String, Object> ideal) {

    /**
     * The key that was varied. Without a unit, its values are as in a design file.
     *
     * @param clock for a unit of time, the clock that it assumes, such as "312.5 MHz"
     */
    public record Axis(
            String key, @Nullable String unit, @Nullable String clock) {}

    /** Where the mean crosses a bound: between two values that were run, and by interpolation at a third. */
    public record BreakEven(double at, double from, double to) {}

    /**
     * One step of the range.
     *
     * @param value the range's, if there is one
     * @param figures by design; one that has no result is left out
     * @param compared what the bounds apply to; absent if it could not be found
     * @param baseline the one that it was compared with: of several, the least favourable
     * @param shown by metric and design, the figures that do not count
     * @param note why something is missing, and what the runs warned of
     * @param best the designs whose figures share the first place; absent if they cannot be ranked
     * @param idealFigures by design, with the claim's ideal keys
     */
    public record Point(
            @Nullable Object value,
            Map<String, Estimate> figures,
            @Nullable Estimate compared,
            @Nullable String baseline,
            Verdict verdict,
            Map<String, Map<String, Estimate>> shown,
            @Nullable String note,
            @Nullable List<String> best,
            @Nullable Map<String, Estimate> idealFigures) {}
}
