package weft.traffic;

/**
 * Some bytes from one node to another, or to itself.
 *
 * @param start the first cycle in which it may be sent
 * @param round its source sends it only once it has sent, and received, all its messages of earlier rounds
 */
public record Message(int source, int destination, long bytes, long start, int round) {
    /** Of a list or a collective. */
    public static final int MOST_IN_A_RUN = 4_000_000;

    /** One that waits for no other to arrive. */
    public Message(int source, int destination, long bytes, long start) {
        this(source, destination, bytes, start, 0);
    }

    /** An empty message still takes a flit. */
    public long flits(int flitBits) {
        return flits(bytes, flitBits);
    }

    public static long flits(long bytes, int flitBits) {
        return Math.max(1, (bytes * Byte.SIZE + flitBits - 1) / flitBits);
    }
}
