package weft.routing;

import java.util.function.Supplier;

/** The paths of a direct network, which its routers compute. Implementations are records, since they are parameters of hardware. */
public interface Routing extends Paths {

    /** The number of classes of virtual channels that the routes name. */
    int classes();

    /**
     * Walks far fewer routes than there are, each with a new visitor, whose channel dependencies have a cycle if those
     * of all routes do.
     */
    void walkRepresentatives(Supplier<Hops> visitors);

    /** Whether any route enters a node by one port and leaves it by the other. The router builds only such turns. */
    boolean mayTurn(int inPort, int outPort);
}
