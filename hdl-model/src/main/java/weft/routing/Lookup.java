package weft.routing;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.select;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import weft.hdl.UInt;

/** A constant table as logic. Unlike a ROM it has no state for each instance, and synthesis folds what is tied off. */
final class Lookup {
    private Lookup() {}

    /** The entry at an index of type {@code UInt.below(size)}. Entries are packed into words, so that the Verilog is short. */
    static UInt of(UInt index, int size, int width, IntUnaryOperator entry) {
        int padding = Integer.SIZE - Integer.numberOfLeadingZeros(width - 1);
        int low = Math.min(index.width(), Integer.numberOfTrailingZeros(Long.SIZE) - padding);
        int perWord = 1 << low;
        List<UInt> words = listOf(
                (size + perWord - 1) / perWord,
                word -> UInt.constant(
                        IntStream.range(0, Math.min(perWord, size - word * perWord))
                                .mapToObj(slot -> BigInteger.valueOf(entry.applyAsInt(word * perWord + slot))
                                        .shiftLeft(slot << padding))
                                .reduce(BigInteger.ZERO, BigInteger::or),
                        perWord << padding));
        UInt word = words.size() == 1 ? words.get(0) : select(index.slice(index.width() - 1, low), words);
        UInt slot = index.truncate(low);
        return word.shiftRight(padding == 0 ? slot : concat(slot, UInt.constant(0, padding)))
                .truncate(width);
    }
}
