package weft.routing;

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
    int choices();

    /** The choice that a sender makes where nothing has failed. It gives a shortest path. */
    int usualChoice(int source);

    /** Where the hardware has a say, it walks one of the paths, which are all equally long. */
    void walk(int source, int destination, int choice, Hops hops);

    /** Whether a packet always takes the very path that {@link #walk} does. */
    default boolean isDeterminate() {
        return true;
    }

    /** False if there is nothing to walk. Paths that know nothing of faults always have something. */
    default boolean connects(int source, int destination) {
        return true;
    }
}
