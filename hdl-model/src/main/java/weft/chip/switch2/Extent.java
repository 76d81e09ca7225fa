package weft.chip.switch2;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * The flits of one packet that make up a chunk: one, and {@code more}.
 *
 * @param tail whether the last of them ends the packet
 */
record Extent(UInt more, Bool tail) implements Bundle<Extent> {

    static Type<Extent> of(int chunkFlits) {
        return Type.ofRecord(f -> new Extent(f.of(UInt.below(chunkFlits)), f.bool()));
    }
}
