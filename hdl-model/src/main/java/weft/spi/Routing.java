package weft.spi;

import java.util.List;
import java.util.Optional;

/**
 * The paths of packets, as a relation in plain Java: from a router, a packet's state and its destination, to the hops that the
 * packet may take next. Weft checks that every packet arrives, proves that none can deadlock, and turns the relation into hardware.
 *
 * <p>The state is any number that the routing wants a packet to remember, such as whether it has crossed a dateline. A packet
 * starts in state 0, or if there are {@link #choices}, in the state that its sender chose.
 */
public interface Routing {
    /**
     * The candidates for a packet's next hop. The list is empty when the packet has arrived, which must be at the router of its
     * destination node. The result must depend on the arguments alone.
     *
     * <p>By default, Weft's router picks one of several candidates at random when the packet's head arrives, and if some are escapes it
     * takes only those. With adaptive steering it chooses by free credits among the candidates that are no escapes, and takes an escape
     * only while none of those has a channel free.
     */
    List<Hop> next(int router, long state, int destination);

    /** The number of classes of virtual channels that the hops name. A link's channels are divided evenly among the classes.
     * But if the router adapts and some classes have no escape, those share all channels beyond one for each other class. */
    default int classes() {
        return 1;
    }

    /** The number of paths among which a sender chooses, by TUSER. A sender takes another if its usual one meets a fault. */
    default int choices() {
        return 1;
    }

    /** The choice that a node makes where nothing has failed. */
    default int usualChoice(int source) {
        return 0;
    }

    /** The same routing as logic. Without it, the relation is tabulated into a ROM for each router. */
    default Optional<RouteLogic> unit() {
        return Optional.empty();
    }
}
