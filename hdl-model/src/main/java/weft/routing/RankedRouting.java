package weft.routing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import weft.spi.Hop;
import weft.spi.Routing;
import weft.topology.Faults;
import weft.topology.Topology;

/**
 * Routes on any graph that cannot deadlock, with any number of classes from one.
 *
 * <p>Routers are ranked by a breadth-first search from a root, and a hop is <em>up</em> if it leads to a lower rank. Within one class
 * a packet goes up and then down, so the channels of a class have no cycle. Where a packet must turn from down to up, it moves to
 * the next class, and it never comes back. A packet's <em>phase</em> is twice its class, plus 1 once it has gone down in that class.
 *
 * <p>Each route is as short as the classes allow. Among such routes, those to one destination are chosen to cost least, where a link
 * costs more the more routes to other destinations it carries already.
 */
public final class RankedRouting implements Routing {
    private static final int NONE = Topology.NONE;

    /** The routes are laid again, each time with the others' loads known, while all passes stay within this many steps. */
    private static final long STEPS = 400_000_000;

    private static final int MOST_PASSES = 4;

    private final Topology topology;
    private final Ranks ranks;
    private final int ports;
    private final int classes;
    private final int phases;

    /** For each destination and place, the port of the next hop, or {@link #NONE}. A place is a router times the phases, plus a phase. */
    private final byte[][] exits;

    /** For each destination and router, the phase in which its packets start. */
    private final byte[][] firstPhases;

    /** For each router, its working nodes. */
    private final int[] senders;

    /** The pairs of nodes whose route takes each link, and each class of each link. */
    private final long[] linkLoads;

    private final long[] channelLoads;

    private RankedRouting(Topology topology, Faults faults, Ranks ranks, int classes) {
        this.topology = topology;
        this.ranks = ranks;
        this.classes = classes;
        ports = topology.ports();
        phases = 2 * classes;
        exits = new byte[topology.nodes()][];
        firstPhases = new byte[topology.nodes()][];
        linkLoads = new long[topology.routers() * ports];
        channelLoads = new long[linkLoads.length * classes];
        senders = new int[topology.routers()];
        Arrays.stream(faults.workingNodes(topology)).forEach(node -> senders[topology.routerOf(node)]++);
        long pass = (long) topology.nodes() * channelLoads.length * 2;
        for (long passes = Math.max(1, Math.min(MOST_PASSES, STEPS / Math.max(1, pass))); passes > 0; passes--) {
            IntStream.range(0, topology.nodes()).forEach(this::lay);
        }
    }

    /** The routes of a network with faults, for routers with some virtual channels. Every pair that the graph connects has one. */
    public static HopRouting tabulated(Topology topology, Faults faults, int vcs) {
        TabulatedRouting.requireRoom(topology, 1);
        Ranks ranks = new Ranks(topology, faults);
        int useful = ranks.classesForShortestRoutes();
        Map<Integer, HopRouting> byClasses = new HashMap<>();
        return new IntFunction<HopRouting>() {
            @Override
            public synchronized HopRouting apply(int channels) {
                return byClasses.computeIfAbsent(
                        Math.min(channels, useful),
                        classes -> TabulatedRouting.avoiding(
                                topology, new RankedRouting(topology, faults, ranks, classes), faults, this));
            }
        }.apply(vcs);
    }

    @Override
    public int classes() {
        return classes;
    }

    /** A packet that is under way is in the state of its phase plus 1. The list is also empty where the faults leave no path. */
    @Override
    public List<Hop> next(int router, long state, int destination) {
        int phase = state == 0 ? firstPhases[destination][router] : (int) state - 1;
        int port = exits[destination][router * phases + phase];
        if (port == NONE) {
            return List.of();
        }
        int after = ranks.phaseAfter(phase, router, port);
        boolean arrives = topology.neighbour(router, port) == topology.routerOf(destination);
        // A packet that arrives needs no state of its own, which keeps the tables shallow.
        return List.of(new Hop(port, after / 2, arrives ? 0 : after + 1));
    }

    /** Lays the routes to one destination, in place of any that it has. */
    private void lay(int destination) {
        int[] distances = new int[topology.routers() * phases];
        int[] nearestFirst = ranks.searchBack(topology.routerOf(destination), phases, distances);
        if (exits[destination] != null) {
            addLoads(destination, nearestFirst, -1);
        }
        double[] costs = new double[distances.length];
        byte[] chosen = new byte[distances.length];
        Arrays.fill(chosen, (byte) NONE);
        for (int place : nearestFirst) {
            int router = place / phases;
            for (int port = 0; port < ports && distances[place] > 0; port++) {
                int next = ranks.placeAfter(place, port, phases);
                if (next != NONE && distances[next] == distances[place] - 1) {
                    double cost = costs[next] + cost(router * ports + port, next % phases / 2);
                    if (chosen[place] == NONE || cost < costs[place]) {
                        costs[place] = cost;
                        chosen[place] = (byte) port;
                    }
                }
            }
        }
        exits[destination] = chosen;
        firstPhases[destination] = cheapestStarts(distances, costs);
        addLoads(destination, nearestFirst, 1);
    }

    /** A route that needs fewer classes than there are may start in a later one, so that no class lies idle. */
    private byte[] cheapestStarts(int[] distances, double[] costs) {
        byte[] starts = new byte[topology.routers()];
        for (int router = 0; router < starts.length; router++) {
            int first = router * phases;
            for (int phase = 2; phase < phases; phase += 2) {
                if (distances[first + phase] == distances[first]
                        && costs[first + phase] < costs[first + starts[router]]) {
                    starts[router] = (byte) phase;
                }
            }
        }
        return starts;
    }

    /** The cost rises steeply with the load, because the busiest link limits the throughput. The class's load breaks ties. */
    private double cost(int link, int vcClass) {
        double load = (double) linkLoads[link];
        return load * load * (load + channelLoads[link * classes + vcClass]);
    }

    private void addLoads(int destination, int[] nearestFirst, int sign) {
        long[] pairs = new long[topology.routers() * phases];
        for (int router = 0; router < senders.length; router++) {
            pairs[router * phases + firstPhases[destination][router]] = (long) sign * senders[router];
        }
        for (int index = nearestFirst.length - 1; index >= 0; index--) {
            int place = nearestFirst[index];
            int port = exits[destination][place];
            if (port != NONE && pairs[place] != 0) {
                int next = ranks.placeAfter(place, port, phases);
                int link = place / phases * ports + port;
                pairs[next] += pairs[place];
                linkLoads[link] += pairs[place];
                channelLoads[link * classes + next % phases / 2] += pairs[place];
            }
        }
    }
}
