package weft.routing.shapes;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.spi.Hop;
import weft.topology.Concentrated;
import weft.topology.ListedGraph;

/**
 * The graph of McKay, Miller and Širáň for a prime q with q mod 4 = 1, which has 2q² routers and a diameter of 2. Each router has
 * {@code p} nodes. Router (s, x, y) has the number (s·q + x)·q + y.
 *
 * <p>Routers with equal s and x are linked if their y differ by a nonzero square mod q (for s = 0), or by no square (for s = 1). Those
 * are the first (q − 1) / 2 ports. The other q ports link (0, x, y) with each (1, m, c) for which y = m·x + c.
 *
 * <p>A route's last hop is on class 1, and any hop before it on class 0. Where several routers lie between two others, the
 * destination picks one.
 */
public final class SlimFly implements Shape {
    private final int q;
    private final int p;

    /** For each s, the differences in y that are links. */
    private final int[][] steps;

    /** For each router and each other one, the port that leads there, or {@link #NONE}. */
    private final byte[][] portTo;

    public SlimFly(int q, int p) {
        if (!isValid(q)) {
            throw new IllegalArgumentException(
                    "q must be a prime with q mod 4 = 1, such as 5, 13, 17 or 29, but is " + q);
        }
        ListedGraph.requireRadix((3L * q - 1) / 2 + p);
        this.q = q;
        this.p = p;
        Set<Integer> squares =
                IntStream.range(1, q).mapToObj(root -> root * root % q).collect(toSet());
        steps = new int[][] {
            IntStream.range(1, q).filter(squares::contains).toArray(),
            IntStream.range(1, q).filter(step -> !squares.contains(step)).toArray()
        };
        portTo = new byte[routers()][];
    }

    private static boolean isValid(int q) {
        return q % 4 == 1 && q > 1 && IntStream.range(2, q).noneMatch(factor -> q % factor == 0);
    }

    @Override
    public String name() {
        return "slim-fly " + q + Concentrated.suffix(p);
    }

    @Override
    public int routers() {
        return 2 * q * q;
    }

    @Override
    public int ports() {
        return q / 2 + q;
    }

    @Override
    public int nodes() {
        return routers() * p;
    }

    @Override
    public int routerOf(int node) {
        return node / p;
    }

    @Override
    public int neighbour(int router, int port) {
        int s = router / (q * q);
        int x = router / q % q;
        int y = router % q;
        if (port < q / 2) {
            return router - y + (y + steps[s][port]) % q;
        }
        int other = port - q / 2;
        return ((1 - s) * q + other) * q + Math.floorMod(s == 0 ? y - other * x : y + other * x, q);
    }

    private synchronized byte[] portsFrom(int router) {
        if (portTo[router] == null) {
            byte[] ports = new byte[routers()];
            Arrays.fill(ports, (byte) NONE);
            for (int port = 0; port < ports(); port++) {
                ports[neighbour(router, port)] = (byte) port;
            }
            portTo[router] = ports;
        }
        return portTo[router];
    }

    @Override
    public int classes() {
        return 2;
    }

    @Override
    public List<Hop> next(int router, long state, int destination) {
        int target = routerOf(destination);
        if (router == target) {
            return List.of();
        }
        byte[] fromTarget = portsFrom(target);
        if (fromTarget[router] != NONE) {
            return List.of(new Hop(portsFrom(router)[target], 1, 0));
        }
        int[] ways = IntStream.range(0, ports())
                .filter(port -> fromTarget[neighbour(router, port)] != NONE)
                .toArray();
        return List.of(new Hop(ways[destination % ways.length], 0, 0));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SlimFly fly && q == fly.q && p == fly.p;
    }

    @Override
    public int hashCode() {
        return Objects.hash(q, p);
    }
}
