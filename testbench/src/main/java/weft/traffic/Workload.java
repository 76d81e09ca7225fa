package weft.traffic;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes packets on demand, so that a source queue of any length takes no memory. */
public interface Workload {
    /** One source queue. A node has one for each of its NICs, or without NICs for each of its streams. */
    record Source(int node, int queue) {}

    Workload NONE = (node, network) -> null;
    /**
     * The packet that follows the previous one in one of a node's source queues, or null if there are no more, or none until {@link #advanceTo} names the queue. It
     * may have been created long ago, or lie in the future.
     */
    @Nullable
    Packet next(int node, int network);

    /** The packet's last flit was taken from the network in this cycle. */
    default void arrived(Packet packet, long cycle) {}

    /** The next cycle in which the workload has something to do by itself, such as a rank that ends its computing. */
    default long nextCycle() {
        return Long.MAX_VALUE;
    }

    /** Is called at the start of each cycle that runs. It returns the source queues that are no longer empty. */
    default List<Source> advanceTo(long cycle) {
        return List.of();
    }

    /** What it asks of the barrier units, if anything. */
    default Optional<Meetings> meetings() {
        return Optional.empty();
    }

    /** With NICs: a sender has learnt that its message has a buffer. */
    default void cleared(Clearance clearance) {}
}
