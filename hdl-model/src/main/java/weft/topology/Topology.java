package weft.topology;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import weft.spi.Graph;

/**
 * A {@link Graph} that is known to be sound, with what can be derived from it. A regular graph overrides the searches here with
 * formulas, so that a large one costs no tables. Equal topologies are equal values.
 */
public interface Topology extends Graph {
    /** The most nodes of a network that is built, or searched node by node. */
    int MAX_NODES = 1 << 20;

    long links();

    /** The shortest distances, from the graph's structure. */
    Distances distances();

    /** Where a node is, such as {@code (1,0,2)}. */
    String position(int node);

    /** Whether each router has exactly one node, with the router's number. The router then fails when its node does. */
    default boolean isDirect() {
        return true;
    }

    /** The most nodes that any router has. Their places at a router are its seats. */
    default int seats() {
        return 1;
    }

    /** A node's place among the nodes of its router, which are in ascending order. */
    default int seatOf(int node) {
        return 0;
    }

    /** The node in one of a router's seats, or {@link #NONE}. */
    default int nodeAt(int router, int seat) {
        return router;
    }

    /** The greatest {@link #extraLatency} of any link. */
    default int mostExtraLatency() {
        return 0;
    }

    /** Whether a link's {@link #extraLatency} depends on its port alone, so that routers can hold those cycles themselves. */
    default boolean hasLatencyByPort() {
        return true;
    }

    /** The {@link #extraLatency} of all links at a port if {@link #hasLatencyByPort}, and otherwise 0. */
    default int extraLatencyAt(int port) {
        return 0;
    }

    /** Whether a port's link skips nodes, and so is a longer cable. */
    default boolean isBypass(int port) {
        return false;
    }

    default boolean hasBypasses() {
        return IntStream.range(0, ports()).anyMatch(this::isBypass);
    }

    /** What a graph file calls each router, unless that is simply its number. */
    default List<String> routerNames() {
        return List.of();
    }

    /** What a graph file calls each node, unless that is simply its number. */
    default List<String> nodeNames() {
        return List.of();
    }

    /** For a dragonfly, the routers of each group, which are numbered in a row. */
    default OptionalInt groupSize() {
        return OptionalInt.empty();
    }

    /** The axes that number its routers, if it has any. It has their links, and perhaps more. */
    default Optional<Grid> grid() {
        return Optional.empty();
    }

    /** The axes on which a picture shows its routers, if there are any. */
    default Optional<Grid> drawnOn() {
        return grid();
    }

    /** For a multistage network, the stage of each router; otherwise nothing. */
    default List<Integer> stages() {
        return List.of();
    }

    /**
     * Some ways to part the routers so that few links join the parts, each as a function from a router to its part. They
     * bound the network's bandwidth. A part's number is below {@link #routers}.
     */
    default List<IntUnaryOperator> cuts() {
        return List.of();
    }

    /** The ports of a router that lead to another. */
    default int[] portsTo(int router, int other) {
        return IntStream.range(0, ports())
                .filter(port -> neighbour(router, port) == other)
                .toArray();
    }
}
