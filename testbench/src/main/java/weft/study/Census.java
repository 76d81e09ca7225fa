package weft.study;

/**
 * The counts of a run under a pattern, taken just before one cycle. Each is a total since the start. With NICs, the packets
 * are whole messages.
 *
 * @param sent the packets that have left their source queues
 * @param flits the flits that have been delivered
 * @param served for each source queue, the packets that have left it
 */
@SuppressWarnings("ArrayRecordComponent")
record Census(long cycle, long created, long sent, long delivered, long flits, int[] served) {

    long queued() {
        return created - sent;
    }

    long inNetwork() {
        return sent - delivered;
    }

    long undelivered() {
        return created - delivered;
    }
}
