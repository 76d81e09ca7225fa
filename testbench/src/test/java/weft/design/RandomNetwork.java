package weft.design;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import weft.network.CustomNetwork;
import weft.network.Network;
import weft.spi.Graph;
import weft.spi.Hop;
import weft.spi.Routing;

/**
 * A connected graph drawn from a seed, with all that a graph may have: unused ports, parallel links, routers with many nodes or none,
 * and links of several latencies.
 *
 * @param nodes if it equals {@code routers}, each router has the node of its own number
 * @param latencies the most extra cycles of a link
 * @param spray whether a packet takes any shortest hop at random, in place of the default tables
 */
public record RandomNetwork(long seed, int routers, int ports, int nodes, int latencies, boolean spray)
        implements CustomNetwork {
    @Override
    public Network network() {
        Graph graph = graph();
        return spray ? Network.of(graph).withRouting(new Spray(graph)) : Network.of(graph);
    }

    /** A ring through the first two ports, and then random links until few ports are left. */
    public Graph graph() {
        SplittableRandom random = new SplittableRandom(seed);
        int[] far = new int[routers * ports];
        int[] extra = new int[far.length];
        Arrays.fill(far, Graph.NONE);
        for (int link = 0; link < routers * ports; link++) {
            int one = link < routers ? link * ports : random.nextInt(far.length);
            int other = link < routers ? (link + 1) % routers * ports + 1 : random.nextInt(far.length);
            if (far[one] == Graph.NONE && far[other] == Graph.NONE && one / ports != other / ports) {
                far[one] = other;
                far[other] = one;
                extra[one] = random.nextInt(latencies + 1);
                extra[other] = extra[one];
            }
        }
        int[] routerOf = nodes == routers
                ? IntStream.range(0, nodes).toArray()
                : random.ints(nodes, 0, routers).toArray();
        return new Graph() {
            @Override
            public int routers() {
                return routers;
            }

            @Override
            public int ports() {
                return ports;
            }

            @Override
            public int neighbour(int router, int port) {
                return Math.floorDiv(far[router * ports + port], ports);
            }

            @Override
            public int backPort(int router, int port) {
                return far[router * ports + port] % ports;
            }

            @Override
            public int extraLatency(int router, int port) {
                return extra[router * ports + port];
            }

            @Override
            public int nodes() {
                return nodes;
            }

            @Override
            public int routerOf(int node) {
                return routerOf[node];
            }
        };
    }

    /** The links between each two routers, by Floyd and Warshall's method. */
    public static int[][] distances(Graph graph) {
        int[][] distances = new int[graph.routers()][graph.routers()];
        for (int router = 0; router < distances.length; router++) {
            Arrays.fill(distances[router], distances.length);
            distances[router][router] = 0;
            for (int port = 0; port < graph.ports(); port++) {
                if (graph.neighbour(router, port) != Graph.NONE) {
                    distances[router][graph.neighbour(router, port)] = 1;
                }
            }
        }
        for (int via = 0; via < distances.length; via++) {
            for (int[] row : distances) {
                for (int to = 0; to < row.length; to++) {
                    row[to] = Math.min(row[to], row[via] + distances[via][to]);
                }
            }
        }
        return distances;
    }

    /** Any shortest hop. A packet's state and its class are the hops that it has taken, so it cannot deadlock. */
    private static final class Spray implements Routing {
        private final Graph graph;
        private final int[][] distances;

        Spray(Graph graph) {
            this.graph = graph;
            distances = distances(graph);
        }

        @Override
        public int classes() {
            return Arrays.stream(distances).flatMapToInt(Arrays::stream).reduce(1, Math::max);
        }

        @Override
        public List<Hop> next(int router, long state, int destination) {
            int[] toTarget = distances[graph.routerOf(destination)];
            return IntStream.range(0, graph.ports())
                    .filter(port -> graph.neighbour(router, port) != Graph.NONE
                            && toTarget[graph.neighbour(router, port)] < toTarget[router])
                    .mapToObj(port -> new Hop(port, (int) state, state + 1))
                    .toList();
        }
    }
}
