package weft.routing;

import java.util.OptionalDouble;
import weft.topology.Topology;

/** The paths of packets through a topology, as far as studies need to know them. */
public interface Paths {

    /** Sees the links of one route in order. */
    interface Hops {
        /** The packet leaves {@code node} by {@code port} for {@code next}, on a virtual channel of a class. */
        void hop(int node, int port, int vcClass, int next);
    }

    Topology topology();

    /** The number of paths among which a sender chooses. */
    default int choices() {
        return 1;
    }

    /** The choice that a sender makes where nothing has failed. */
    default int usualChoice(int source) {
        return 0;
    }

    /** Where the hardware has a say, it walks one of the paths, which are all equally long. */
    void walk(int source, int destination, int choice, Hops hops);

    /** The mean links on the usual paths between distinct nodes, if that is known without walking them all. */
    default OptionalDouble meanHops() {
        return OptionalDouble.empty();
    }

    /** Whether a packet always takes the very path that {@link #walk} does. */
    default boolean isDeterminate() {
        return true;
    }

    /** False if there is nothing to walk. Paths that know nothing of faults always have something. */
    default boolean connects(int source, int destination) {
        return true;
    }
}
