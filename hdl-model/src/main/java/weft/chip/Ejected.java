package weft.chip;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * A beat from a network to a node.
 *
 * @param id the sender's node number
 */
public record Ejected(Bool last, UInt id, UInt data) implements Bundle<Ejected> {

    public static Type<Ejected> of(int nodes, int dataBits) {
        return Type.ofRecord(f -> new Ejected(f.bool(), f.of(UInt.below(nodes)), f.bits(dataBits)));
    }
}
