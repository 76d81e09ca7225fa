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

/** The planes that plane code leaves among a log's arguments, for scalar jobs and for probes. Argument 0 is the lane. */
final class Exports {
    final List<PlaneEmitter.Store> stores = new ArrayList<>();

    private final Map<Integer, Integer> arguments = new HashMap<>();
    private int size = Effects.LANE + 1;

    /** Where a gate will be. */
    int of(int gate) {
        return arguments.computeIfAbsent(gate, added -> {
            stores.add(new PlaneEmitter.Store(size, added));
            return size++;
        });
    }

    /** The first of some arguments that are for another use. */
    int reserve(int count) {
        size += count;
        return size - count;
    }

    int size() {
        return size;
    }

    /** Effects that read whatever is not scalar from planes. They run only in lanes where some gates are all set. */
    Effects effects(Layout layout, Split split, Blaster blaster, Set<Integer> set) {
        return new Effects(
                layout,
                value -> value.isConstant() || split.isScalar(value)
                        ? Optional.empty()
                        : Optional.of(Arrays.stream(blaster.bits(value))
                                .map(gate -> gate == Gates.FALSE
                                        ? Effects.CLEAR
                                        : gate == Gates.TRUE || set.contains(gate) ? Effects.SET : of(gate))
                                .toArray()));
    }
}
