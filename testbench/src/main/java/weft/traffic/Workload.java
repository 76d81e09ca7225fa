package weft.traffic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes packets on demand, so that a source queue of any length takes no memory. */
public interface Workload {
    Workload NONE = (node, network) -> null;
    /**
     * The packet that follows the previous one in a node's queue for a virtual network, or null if there are no more, or none until {@link #advanceTo} names the node. It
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

    /** Is called at the start of each cycle that runs. It returns the nodes whose queue for virtual network 0 is no longer empty. */
    default List<Integer> advanceTo(long cycle) {
        return List.of();
    }

    /** With NICs: a sender has learnt that its message has a buffer. */
    default void cleared(Clearance clearance) {}
}
