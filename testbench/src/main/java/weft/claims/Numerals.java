package weft.claims;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as a claim's reader sees them. */
public final class Numerals {

    private Numerals() {}

    /** To four significant digits, or to the unit if that is more. */
    public static String plain(double value) {
        BigDecimal rounded = Math.abs(value) >= 1000
                ? BigDecimal.valueOf(Math.round(value))
                : new BigDecimal(value, new MathContext(4));
        return rounded.stripTrailingZeros().toPlainString();
    }

    /** A value of a design's key. */
    public static String label(Object value) {
        return value instanceof Double number ? plain(number) : value.toString();
    }

    static String percent(double share) {
        return plain(Math.round(100_000 * share) / 1000.0) + "%";
    }
}
