package weft.chip.router;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * An output's answer to a {@link Bid}.
 *
 * @param valid whether the flit has won the output in this cycle
 * @param vc the output's channel that the flit goes on
 */
record Grant(Bool valid, UInt vc) implements Bundle<Grant> {
    static Type<Grant> of(Pools pools) {
        return Type.ofRecord(f -> new Grant(f.bool(), f.of(UInt.below(pools.channels()))));
    }
}
