package weft.routing.shapes;

import weft.spi.Graph;
import weft.spi.Routing;
import weft.topology.ListedGraph;

/** A graph that brings its own routing, which is tabulated. Equal ones make equal networks. */
public interface Shape extends Graph, Routing {
    /** What pictures and traffic patterns need to know of it. */
    default ListedGraph.Details details() {
        return ListedGraph.Details.NONE;
    }
}
