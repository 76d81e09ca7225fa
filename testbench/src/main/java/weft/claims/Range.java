package weft.claims;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import weft.design.NetworkDesign;
import weft.design.Settings;
import weft.design.Value;

/**
 * The key of a design over which a claim is tested.
 *
 * @param inMicroseconds whether its values are times, which each design's clock turns into cycles
 * @param steps in ascending order, if they are numbers
 */
record Range(String key, boolean inMicroseconds, List<Step> steps) {

    /** Closer than this share, a break-even point is found. */
    private static final double CLOSE = 0.02;

    /** One value of the key, and the other overrides that go with it. */
    record Step(Value value, List<Value> overrides) {

        /** For a claim without a range. */
        static final Step ONLY = new Step(new Value("", "", ""), List.of());

        OptionalDouble number() {
            return value.raw() instanceof Number number
                    ? OptionalDouble.of(number.doubleValue())
                    : OptionalDouble.empty();
        }

        String label() {
            return value.raw() instanceof Double number
                    ? Numerals.plain(number)
                    : value.raw().toString();
        }
    }

    Settings apply(Step step, Settings design) {
        Settings prepared = design.with(step.overrides());
        Object raw = inMicroseconds
                ? (Object) Math.round(
                        step.value().number() * NetworkDesign.of(prepared).clockMhz())
                : step.value().raw();
        return prepared.with(List.of(new Value(key, raw, step.value().origin())));
    }

    /** A step between two, unless they are not numbers, or are close. Positive ones are split at their geometric mean. */
    Optional<Step> between(Step lower, Step upper) {
        if (lower.number().isEmpty() || upper.number().isEmpty()) {
            return Optional.empty();
        }
        double low = lower.number().getAsDouble();
        double high = upper.number().getAsDouble();
        boolean whole =
                !inMicroseconds && steps.stream().allMatch(step -> step.value().raw() instanceof Long);
        if (high - low <= Math.max(whole ? 1 : 0, CLOSE * Math.abs(high))) {
            return Optional.empty();
        }
        double middle = low > 0 ? Math.sqrt(low * high) : (low + high) / 2;
        Object raw = whole
                ? (Object) (long) Math.min(high - 1, Math.ceil(middle))
                : (Object) new BigDecimal(middle, new MathContext(3)).doubleValue();
        return Optional.of(new Step(new Value(key, raw, upper.value().origin()), upper.overrides()));
    }
}
