package weft.design;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import weft.error.BadInputException;
import weft.topology.Grid;

/**
 * What a user wrote for one key, with the conversions that refuse anything doubtful.
 *
 * @param raw a string, number, boolean or list
 * @param origin the file and line, or the option, that it came from
 */
public record Value(String key, Object raw, String origin) {
    private static final Pattern SIDES = Pattern.compile("\\d{1,9}(\\s*[xX×]\\s*\\d{1,9})+");

    public BadInputException error(String cause) {
        return new BadInputException(origin + ": " + key + " " + cause);
    }

    public BadInputException mustBe(String expected) {
        return error("must be " + expected + ", but is " + (raw instanceof String ? "the text \"" + raw + "\"" : raw));
    }

    public long whole(long least, long most) {
        boolean isWhole = raw instanceof Long
                || (raw instanceof Double number && number == Math.rint(number) && Math.abs(number) < 1e15);
        if (!isWhole || ((Number) raw).longValue() < least || ((Number) raw).longValue() > most) {
            throw mustBe("a whole number from " + least + " to " + most);
        }
        return ((Number) raw).longValue();
    }

    public int integer(int least, int most) {
        return (int) whole(least, most);
    }

    public double number() {
        if (raw instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe("a number");
    }

    public double between(BigDecimal least, int most) {
        if (number() < least.doubleValue() || number() > most) {
            throw mustBe("from " + least.toPlainString() + " to " + most);
        }
        return number();
    }

    boolean flag() {
        if (raw instanceof Boolean flag) {
            return flag;
        }
        throw mustBe("true or false");
    }

    public String text() {
        if (raw instanceof String text) {
            if (text.indexOf(0) >= 0) {
                throw error("holds a NUL character");
            }
            return text;
        }
        throw mustBe("text in quotes");
    }

    public <E extends Enum<E>> E choice(Class<E> choices) {
        return Spelling.parse(choices, raw.toString()).orElseThrow(() -> mustBe("one of " + Spelling.list(choices)));
    }

    /** The elements of a list. A single value stands for a list of one. */
    public List<Value> elements() {
        return raw instanceof List<?> list
                ? list.stream().map(element -> new Value(key, element, origin)).toList()
                : List.of(this);
    }

    /** A list of sides, or sides joined by x. */
    List<Integer> sides() {
        return sides(1);
    }

    /** The same, for numbers that may be smaller than a side. */
    List<Integer> sides(int least) {
        boolean joined =
                raw instanceof String text && SIDES.matcher(text.strip()).matches();
        if (raw instanceof String && !joined) {
            throw mustBe("a list of sides such as [8, 8], or 8x8");
        }
        Object listed = joined
                ? Arrays.stream(text().split("[xX×]", -1))
                        .map(side -> Long.valueOf(side.strip()))
                        .toList()
                : raw;
        return new Value("each side in " + key, listed, origin)
                .elements().stream()
                        .map(side -> side.integer(least, Grid.MAX_SIDE))
                        .toList();
    }
}
