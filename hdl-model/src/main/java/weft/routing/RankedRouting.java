package weft.routing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
    private static final long STEPS = 150_000_000;

    private static final int MOST_PASSES = 4;

    /** A further class must bring the busiest link down to this share of its load. */
    private static final double WORTH_A_CLASS = 0.95;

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
        Map<Integer, HopRouting> byChannels = new HashMap<>();
        return new IntFunction<HopRouting>() {
            @Override
            public synchronized HopRouting apply(int channels) {
                return byChannels.computeIfAbsent(
                        channels,
                        key -> TabulatedRouting.avoiding(
                                topology,
                                best(topology, faults, ranks, Math.min(channels, useful), channels),
                                faults,
                                this));
            }
        }.apply(vcs);
    }

    /** Further classes allow more paths, but leave each class fewer channels. So each is added only if it relieves the busiest link. */
    private static RankedRouting best(Topology topology, Faults faults, Ranks ranks, int least, int most) {
        RankedRouting best = new RankedRouting(topology, faults, ranks, least);
        while (best.classes < Math.min(most, Ranks.MOST_CLASSES) && best.busiest() > topology.nodes()) {
            RankedRouting next = new RankedRouting(topology, faults, ranks, best.classes + 1);
            if (next.busiest() > WORTH_A_CLASS * best.busiest()) {
                break;
            }
            best = next;
        }
        return best;
    }

    /** The pairs on the busiest link. A node's own port has as many as there are nodes, so fewer are no gain. */
    private long busiest() {
        return Arrays.stream(linkLoads).max().orElse(0);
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
        int after = ranks.phaseAfter(phase, router * ports + port);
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
            int phase = place % phases;
            for (int port = 0; port < ports && distances[place] > 0; port++) {
                int link = router * ports + port;
                int after = ranks.phaseAfter(phase, link);
                int next = ranks.placeAt(link, after, phases);
                if (next != NONE && distances[next] == distances[place] - 1) {
                    double cost = costs[next] + cost(link, after / 2, 0);
                    if (chosen[place] == NONE || cost < costs[place]) {
                        costs[place] = cost;
                        chosen[place] = (byte) port;
                    }
                }
            }
        }
        exits[destination] = chosen;
        firstPhases[destination] = cheapestStarts(distances, costs);
        spread(chosen, distances, nearestFirst, addLoads(destination, nearestFirst, 1));
    }

    /**
     * The routes to one destination were chosen at once, so they crowd onto the same cheap links. This lets each place, the farthest first,
     * move its pairs to another next hop, now that it sees the load of the others.
     */
    private void spread(byte[] chosen, int[] distances, int[] nearestFirst, long[] pairs) {
        for (int index = nearestFirst.length - 1; index >= 0 && distances[nearestFirst[index]] > 0; index--) {
            int place = nearestFirst[index];
            long moving = pairs[place];
            if (moving == 0) {
                continue;
            }
            carry(chosen, place, -moving, pairs);
            byte best = chosen[place];
            double least = costOnward(chosen, place, moving);
            for (int port = 0; port < ports; port++) {
                int next = placeAfter(place, port);
                if (next != NONE && distances[next] == distances[place] - 1) {
                    chosen[place] = (byte) port;
                    double cost = costOnward(chosen, place, moving);
                    if (cost < least) {
                        least = cost;
                        best = (byte) port;
                    }
                }
            }
            chosen[place] = best;
            carry(chosen, place, moving, pairs);
        }
    }

    private int placeAfter(int place, int port) {
        int link = place / phases * ports + port;
        return ranks.placeAt(link, ranks.phaseAfter(place % phases, link), phases);
    }

    /** Adds some pairs to each link and place from one place on. */
    private void carry(byte[] chosen, int from, long count, long[] pairs) {
        for (int place = from; chosen[place] != NONE; ) {
            place = load(place, chosen[place], count);
            pairs[place] += count;
        }
    }

    /** Adds some pairs to one hop, and returns the place after it. */
    private int load(int place, int port, long count) {
        int link = place / phases * ports + port;
        int next = placeAfter(place, port);
        linkLoads[link] += count;
        channelLoads[link * classes + next % phases / 2] += count;
        return next;
    }

    private double costOnward(byte[] chosen, int from, long count) {
        double sum = 0;
        for (int place = from; chosen[place] != NONE; ) {
            int link = place / phases * ports + chosen[place];
            place = placeAfter(place, chosen[place]);
            sum += cost(link, place % phases / 2, count / 2.0);
        }
        return sum;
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
    private double cost(int link, int vcClass, double added) {
        double load = linkLoads[link] + added;
        return load * load * (load + channelLoads[link * classes + vcClass]);
    }

    /** Adds or removes the routes to one destination, and returns their pairs at each place. */
    @CanIgnoreReturnValue
    private long[] addLoads(int destination, int[] nearestFirst, int sign) {
        long[] pairs = new long[topology.routers() * phases];
        for (int router = 0; router < senders.length; router++) {
            pairs[router * phases + firstPhases[destination][router]] = (long) sign * senders[router];
        }
        for (int index = nearestFirst.length - 1; index >= 0; index--) {
            int place = nearestFirst[index];
            int port = exits[destination][place];
            if (port != NONE && pairs[place] != 0) {
                pairs[load(place, port, pairs[place])] += pairs[place];
            }
        }
        return pairs;
    }
}
