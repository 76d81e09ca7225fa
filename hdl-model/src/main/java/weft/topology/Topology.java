package weft.topology;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The graph of a network without faults. Nodes are numbered from 0, and each has the same ports. */
public interface Topology {
    int NONE = -1;

    /** Such as {@code tofu 2x2x2}. */
    String name();

    int nodes();

    int ports();

    long links();

    /** The node at the far end of a port's link, or {@link #NONE}. */
    int neighbour(int node, int port);

    /** The port at the far end. */
    int backPort(int node, int port);

    /** Such as {@code X+}. */
    String portName(int port);

    /** Where a node is, such as {@code (1,0,2)}. */
    String position(int node);

    /** The shortest distances, from the graph's structure. */
    Distances distances();

    /** The port of a node that leads to another, if they are neighbours. */
    default OptionalInt portTo(int node, int other) {
        return IntStream.range(0, ports())
                .filter(port -> neighbour(node, port) == other)
                .findFirst();
    }
}
