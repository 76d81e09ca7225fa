package weft.study;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import weft.routing.Paths;
import weft.routing.Routes;
import weft.topology.Topology;
import weft.traffic.SyntheticTraffic;

/** The bound that the routes alone put on a pattern's load. */
final class ChannelLoad {
    private static final long MOST_PAIRS = 300_000;

    private ChannelLoad() {}

    /** The load for each sender at which some link, or some node's own port, would be full. Where routes are not determinate, only the links of
     * the first and the last switch count, as if evenly loaded. */
    static Optional<Double> limit(Routes routes, SyntheticTraffic traffic) {
        int[] senders = traffic.senders();
        if (traffic.pairs() > MOST_PAIRS) {
            return Optional.empty();
        }
        int ports = routes.topology().ports();
        double[] links = new double[routes.topology().routers() * ports];

        double[] ejection = new double[routes.topology().nodes()];
        for (int source : senders) {
            int[] reachable = Arrays.stream(traffic.destinations(source))
                    .filter(node -> routes.choice(source, node) != Routes.NONE)
                    .toArray();
            for (int destination : reachable) {
                routes.routing()
                        .walk(
                                source,
                                destination,
                                routes.choice(source, destination),
                                routes.routing().isDeterminate()
                                        ? (node, port, vcClass, next) ->
                                                links[node * ports + port] += 1.0 / reachable.length
                                        : atLeaves(routes, source, destination, 1.0 / reachable.length, links));
                ejection[destination] += 1.0 / reachable.length;
            }
        }
        double busiest = DoubleStream.concat(Arrays.stream(links), Arrays.stream(ejection))
                .reduce(1, Math::max);
        // Rounded, since the sums are not exact.
        return Optional.of(
                BigDecimal.valueOf(1 / busiest).round(MathContext.DECIMAL32).doubleValue());
    }

    /** A leaf's first two entries stand for each of its links outwards, and each inwards. */
    private static Paths.Hops atLeaves(Routes routes, int source, int destination, double load, double[] links) {
        Topology topology = routes.topology();
        IntToDoubleFunction shared = leaf -> load
                / IntStream.range(0, topology.ports())
                        .filter(port -> routes.faults().neighbour(topology, leaf, port) != Topology.NONE)
                        .count();
        return (chip, port, vcClass, next) -> {
            if (chip == topology.routerOf(source)) {
                links[chip * topology.ports()] += shared.applyAsDouble(chip);
            }
            if (next == topology.routerOf(destination)) {
                links[next * topology.ports() + 1] += shared.applyAsDouble(next);
            }
        };
    }
}
