package weft.chip.router;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;

/**
 * The flit behind the one at the front of a virtual channel.
 *
 * @param ready whether it has arrived, and belongs to the same packet
 * @param tail whether it ends that packet; this means something only if it is ready
 */
record Follower(Bool ready, Bool tail) implements Bundle<Follower> {
    static final Type<Follower> TYPE = Type.ofRecord(f -> new Follower(f.bool(), f.bool()));
}
