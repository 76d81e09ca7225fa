package weft.traffic;

import weft.program.Message;

/**
 * The pieces in which nodes hand over their traffic: packets, or for a NIC whole messages.
 *
 * @param flits the most in one piece
 */
public record Framing(int flitBits, int flits) {

    /** The whole bytes that a message leaves empty in its last flit. */
    int spareBytes(long bytes) {
        return (int) (Message.flits(bytes, flitBits) * flitBits / Byte.SIZE - bytes);
    }
}
