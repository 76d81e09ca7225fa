package weft.twin.sliced;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import weft.twin.scalar.Effects;
import weft.twin.scalar.Layout;
import weft.twin.scalar.Optimisation;

/**
 * The control that one scalar program reads. It is exported in groups of eight planes, and each group is then transposed,
 * so that a lane finds its eight bits side by side instead of picking one from each plane.
 */
final class Bytes {

    private final Exports exports;
    private final Set<Optimisation> applied;
    private final Map<Integer, Integer> positions = new HashMap<>();
    private final List<Integer> groups = new ArrayList<>();

    Bytes(Exports exports, Set<Optimisation> applied) {
        this.applied = applied;
        this.exports = exports;
    }

    /** Effects that read whatever is not scalar from here. They run only in lanes where some gates are all set. */
    Effects effects(Layout layout, Split split, Blaster blaster, Set<Integer> set) {
        return new Effects(
                layout,
                value -> value.isConstant() || split.isScalar(value)
                        ? Optional.empty()
                        : Optional.of(Arrays.stream(blaster.bits(value))
                                .map(gate -> position(gate, set))
                                .toArray()),
                applied);
    }

    private int position(int gate, Set<Integer> set) {
        if (gate <= Gates.TRUE) {
            return gate == Gates.TRUE ? Effects.SET : Effects.CLEAR;
        }
        if (set.contains(gate)) {
            applied.add(Optimisation.IMPLIED_BIT);
            return Effects.SET;
        }
        int bit = positions.size() % Byte.SIZE;
        return positions.computeIfAbsent(gate, added -> {
            if (bit == 0) {
                groups.add(exports.reserve(Byte.SIZE));
            }
            int first = groups.get(groups.size() - 1);
            exports.stores.add(new PlaneEmitter.Store(first + bit, added));
            return first * Byte.SIZE + bit;
        });
    }

    /** The first argument of each group, once the effects are compiled. */
    int[] groups() {
        return groups.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Afterwards a lane's bits are byte {@code lane / 8} of word {@code lane % 8} of each group. */
    static void transpose(long[] arguments, int[] groups) {
        for (int first : groups) {
            swap(arguments, first, 4, 0x0f0f0f0f0f0f0f0fL);
            swap(arguments, first, 2, 0x3333333333333333L);
            swap(arguments, first, 1, 0x5555555555555555L);
        }
    }

    private static void swap(long[] words, int first, int distance, long lowBits) {
        for (int pair = 0; pair < Byte.SIZE / 2; pair++) {
            int low = first + pair + (pair & -distance);
            long difference = (words[low] >>> distance ^ words[low + distance]) & lowBits;
            words[low + distance] ^= difference;
            words[low] ^= difference << distance;
        }
    }
}
