package weft.topology;

import java.util.Arrays;
import java.util.Random;

/**
 * Shortest distances in links, over ordered pairs of distinct nodes that are connected.
 *
 * @param method how they were found
 */
public record Distances(int diameter, double mean, String method) {
    /** The search visits at most this many nodes in all. */
    private static final int VISITS = 25_000_000;

    /** By breadth-first search: from every working node, or in a large network from a seeded sample of them. */
    public static Distances search(Topology topology, Faults faults) {
        int nodes = topology.routers();
        int[] working = faults.workingNodes(topology);
        boolean exact = (long) working.length * nodes <= VISITS;
        int[] sources = exact
                ? working
                : new Random(0)
                        .ints(VISITS / nodes, 0, working.length)
                        .map(pick -> working[pick])
                        .toArray();

        return search(
                topology,
                faults,
                sources,
                exact ? "exact, by search from every node" : "estimated, by search from " + sources.length + " nodes");
    }

    /** From some of the nodes. */
    static Distances search(Topology topology, Faults faults, int[] sources, String method) {
        int nodes = topology.routers();
        int ports = topology.ports();
        int[] neighbours = new int[nodes * ports];
        Arrays.setAll(neighbours, index -> faults.neighbour(topology, index / ports, index % ports));
        int[] nodesAt = new int[nodes];
        Arrays.stream(faults.workingNodes(topology)).forEach(node -> nodesAt[topology.routerOf(node)]++);
        int diameter = 0;
        long sum = 0;
        long pairs = 0;
        int[] distance = new int[nodes];
        int[] queue = new int[nodes];
        for (int source : sources) {
            Arrays.fill(distance, -1);
            queue[0] = topology.routerOf(source);
            distance[queue[0]] = 0;
            pairs += nodesAt[queue[0]] - 1;
            int reached = 1;
            for (int head = 0; head < reached; head++) {
                for (int port = 0; port < ports; port++) {
                    int next = neighbours[queue[head] * ports + port];
                    if (next != Topology.NONE && distance[next] < 0) {
                        distance[next] = distance[queue[head]] + 1;
                        sum += (long) nodesAt[next] * distance[next];
                        pairs += nodesAt[next];
                        diameter = Math.max(diameter, nodesAt[next] > 0 ? distance[next] : 0);
                        queue[reached++] = next;
                    }
                }
            }
        }

        return new Distances(diameter, pairs == 0 ? 0 : (double) sum / pairs, method);
    }
}
