package weft.traffic;

/**
 * What is assumed of the host behind each NIC.
 *
 * @param buffers its pool of receive buffers
 * @param latency the cycles from when it takes a completion or a reservation until it can act on that
 * @param retryDelay what it sets the NIC's retry timer to
 */
public record HostModel(int buffers, int latency, int retryDelay) {

    /** With no delay longer than some cycles. */
    public HostModel hurried(int cycles) {
        return new HostModel(buffers, Math.min(latency, cycles), Math.min(retryDelay, cycles));
    }
}
