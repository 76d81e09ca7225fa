package weft.circuits;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded draws. Neighbouring seeds give unrelated ones. */
public final class Dice {
    private final Random random;

    public Dice(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public int between(int least, int most) {
        return least + below(most - least + 1);
    }

    public boolean oneIn(int odds) {
        return below(odds) == 0;
    }

    public <T> T among(List<? extends T> choices) {
        return choices.get(below(choices.size()));
    }

    <T> List<T> several(int least, int most, Supplier<T> draw) {
        return Stream.generate(draw).limit(between(least, most)).toList();
    }

    /** Half of the patterns are at a corner: no bit set, all, one, or all below some bit. */
    BigInteger bits(int width) {
        return switch (below(8)) {
            case 0 -> BigInteger.ZERO;
            case 1 -> BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
            case 2 -> BigInteger.ONE.shiftLeft(below(width));
            case 3 -> BigInteger.ONE.shiftLeft(between(1, width)).subtract(BigInteger.ONE);
            default -> new BigInteger(width, random);
        };
    }
}
