package weft.traffic;

/**
 * What is assumed of the host behind a node's NICs. An event is a completion, a reservation or a barrier's result. It waits for a
 * core, occupies that for the service time, and takes effect after the latency.
 *
 * @param buffers its pool of receive buffers for each NIC, or with credits those of each peer
 * @param latency the cycles from the end of an event's service until the host has acted on it
 * @param retryDelay what it sets the NIC's retry timer to
 */
public record HostModel(int buffers, int latency, int retryDelay, int service, int cores, Arrival arrival) {

    /** When a message, or the result of a barrier, counts as having arrived. */
    public enum Arrival {
        /** When the NIC reports it. */
        NIC,
        /** When the host has acted on that report. */
        HOST
    }

    /** With no delay longer than some cycles. */
    public HostModel hurried(int cycles) {
        return new HostModel(
                buffers,
                Math.min(latency, cycles),
                Math.min(retryDelay, cycles),
                Math.min(service, cycles),
                cores,
                arrival);
    }

    /** The cycles in which it acts on the completions of a whole pool that come at once. */
    public long turnCycles() {
        return latency + (long) service * ((buffers - 1) / cores + 1);
    }
}
