package weft.parts;

import org.apiguardian.api.API;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * A beat of a packet, divided into lanes of equal width. Lane 0 is in the lowest bits, and comes first in the packet. With lanes
 * of 8 bits, the fields are those of AXI4-Stream.
 *
 * @param last whether the beat ends its packet
 * @param keep one bit for each lane that is part of the packet
 */
public record Beat(Bool last, UInt keep, UInt data) implements Bundle<Beat> {

    public static Type<Beat> of(int laneBits, int lanes) {
        Sizes.requirePositive("laneBits", laneBits);
        Sizes.requirePositive("lanes", lanes);
        return Type.ofRecord(f -> new Beat(f.bool(), f.bits(lanes), f.bits(Math.multiplyExact(laneBits, lanes))));
    }

    /** A beat that keeps all its lanes. */
    @API(status = API.Status.INTERNAL)
    public static Beat whole(Bool last, UInt data, int lanes) {
        return new Beat(last, UInt.bits(lanes).zero().not(), data);
    }
}
