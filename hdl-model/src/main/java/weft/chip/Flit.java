package weft.chip;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * The unit of flow control. The routing fields travel beside the payload on every flit, so all of it carries data.
 *
 * @param tail whether it is the last of its packet; the flit after a tail is the next packet's head
 * @param source the sender's node number
 * @param route the destination and the routing's state, which each router updates
 */
public record Flit(Bool tail, UInt source, UInt route, UInt payload) implements Bundle<Flit> {
    public static Type<Flit> of(int sourceBits, int routeBits, int payloadBits) {
        return Type.ofRecord(f -> new Flit(f.bool(), f.bits(sourceBits), f.bits(routeBits), f.bits(payloadBits)));
    }
}
