package weft.netlist;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/** Arithmetic on bit patterns, which are held as unsigned numbers. */
public final class Numbers {
    private Numbers() {}

    /** The bits of an index below {@code count}; at least one. */
    public static int bitsBelow(long count) {
        return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(count - 1));
    }

    private static BigInteger ones(int width) {
        return BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
    }

    /** The low bits of a number in two's complement. */
    public static BigInteger wrap(BigInteger value, int width) {
        return value.signum() >= 0 && value.bitLength() <= width ? value : value.and(ones(width));
    }

    public static BigInteger signed(BigInteger bits, int width) {
        return bits.testBit(width - 1) ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
    }

    /** If a number does not fit a width, a clause that says which numbers do. */
    public static Optional<String> misfit(BigInteger value, int width, boolean signed) {
        BigInteger most = ones(signed ? width - 1 : width);
        BigInteger least = signed ? most.not() : BigInteger.ZERO;
        return value.compareTo(least) >= 0 && value.compareTo(most) <= 0
                ? Optional.empty()
                : Optional.of("whose " + width + (width == 1 ? " bit holds " : " bits hold ") + least + " to " + most);
    }

    public static BigInteger unsigned(long bits) {
        return wrap(BigInteger.valueOf(bits), Long.SIZE);
    }

    /** The number whose 64-bit words, the lowest first, are given by their index. */
    public static BigInteger fromWords(int count, IntToLongFunction word) {
        BigInteger value = BigInteger.ZERO;
        for (int index = count - 1; index >= 0; index--) {
            value = value.shiftLeft(Long.SIZE).or(unsigned(word.applyAsLong(index)));
        }
        return value;
    }

    public static BigInteger of(boolean bit) {
        return bit ? BigInteger.ONE : BigInteger.ZERO;
    }
}
