package weft.routing;

import java.util.function.Supplier;
import weft.topology.Topology;

/** The paths of packets through a topology. Implementations are records, since they are parameters of hardware. */
public interface Routing {
    /** Sees the links of one route in order. */
    interface Hops {
        /** The packet leaves {@code node} by {@code port} for {@code next}, on a virtual channel of a class. */
        void hop(int node, int port, int vcClass, int next);
    }

    Topology topology();

    /** The number of classes of virtual channels that the routes name. */
    int classes();

    /** The number of paths among which a sender chooses. */
    int choices();

    /** The choice that a sender makes where nothing has failed. It gives a shortest path. */
    int usualChoice(int source);

    void walk(int source, int destination, int choice, Hops hops);

    /**
     * Walks far fewer routes than there are, each with a new visitor, whose channel dependencies have a cycle if those
     * of all routes do.
     */
    void walkRepresentatives(Supplier<Hops> visitors);

    /** Whether any route enters a node by one port and leaves it by the other. The router builds only such turns. */
    boolean mayTurn(int inPort, int outPort);
}
