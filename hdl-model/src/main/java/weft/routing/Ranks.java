package weft.routing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.stream.IntStream;
import weft.topology.Faults;
import weft.topology.ShortestPaths;
import weft.topology.Topology;

/** The order of the routers that tells a hop up from a hop down, and the searches over places that {@link RankedRouting} defines. */
final class Ranks {
    private static final int NONE = Topology.NONE;

    /** Routes may use this many classes. Each one adds two states to the tables. */
    private static final int MOST_CLASSES = 8;

    private final Topology topology;
    private final Faults faults;
    private final int ports;

    /** For each router and port, the router at the far end if the link works. */
    private final int[] neighbours;

    private final int[] ranks;

    /** Each part that the faults leave is ranked from its own root, which is its lowest router with a node if it has one. */
    Ranks(Topology topology, Faults faults) {
        this.topology = topology;
        this.faults = faults;
        ports = topology.ports();
        neighbours = new int[topology.routers() * ports];
        Arrays.setAll(neighbours, end -> faults.neighbour(topology, end / ports, end % ports));
        ranks = new int[topology.routers()];
        Arrays.fill(ranks, NONE);
        int[] ranked = new int[ranks.length];
        int count = 0;
        for (int root :
                IntStream.concat(withNodes(), IntStream.range(0, ranks.length)).toArray()) {
            int head = count;
            if (ranks[root] == NONE) {
                ranked[count] = root;
                ranks[root] = count++;
            }
            for (; head < count; head++) {
                for (int port = 0; port < ports; port++) {
                    int next = neighbours[ranked[head] * ports + port];
                    if (next != NONE && ranks[next] == NONE) {
                        ranked[count] = next;
                        ranks[next] = count++;
                    }
                }
            }
        }
    }

    private IntStream withNodes() {
        return IntStream.range(0, topology.routers()).filter(router -> topology.nodeAt(router, 0) != NONE);
    }

    /** The phase after a hop over a working link. An even phase follows a hop up, and an odd one a hop down. */
    int phaseAfter(int phase, int router, int port) {
        boolean down = ranks[neighbours[router * ports + port]] > ranks[router];
        return phase + (phase % 2 == (down ? 1 : 0) ? 0 : 1);
    }

    /** The place after a hop, or {@link Topology#NONE} if the port has no working link or the hop needs a further class. */
    int placeAfter(int place, int port, int phases) {
        int router = place / phases;
        int next = neighbours[router * ports + port];
        int phase = next == NONE ? phases : phaseAfter(place % phases, router, port);
        return phase == phases ? NONE : next * phases + phase;
    }

    /**
     * Fills in each place's distance to a router, or {@link Topology#NONE} if no route leads there.
     *
     * @return the places that have a route, the nearest first
     */
    @CanIgnoreReturnValue
    int[] searchBack(int target, int phases, int[] distances) {
        Arrays.fill(distances, NONE);
        int[] found = new int[distances.length];
        int count = 0;
        for (int place = target * phases; place < (target + 1) * phases; place++) {
            distances[place] = 0;
            found[count++] = place;
        }
        for (int head = 0; head < count; head++) {
            int router = found[head] / phases;
            int phase = found[head] % phases;
            for (int port = 0; port < ports; port++) {
                int before = neighbours[router * ports + port];
                if (before == NONE || (ranks[router] > ranks[before]) != (phase % 2 == 1)) {
                    continue;
                }
                for (int place = before * phases + Math.max(0, phase - 1); place <= before * phases + phase; place++) {
                    if (distances[place] == NONE) {
                        distances[place] = distances[found[head]] + 1;
                        found[count++] = place;
                    }
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The fewest classes with which every route between nodes is a shortest path, or else the most that routes may use. */
    int classesForShortestRoutes() {
        ShortestPaths paths = new ShortestPaths(topology, faults);
        int classes = 1;
        for (int target : withNodes().toArray()) {
            int[] shortest = paths.from(target);
            while (classes < MOST_CLASSES && !allAreShortest(target, 2 * classes, shortest)) {
                classes++;
            }
        }
        return classes;
    }

    private boolean allAreShortest(int target, int phases, int[] shortest) {
        int[] distances = new int[topology.routers() * phases];
        searchBack(target, phases, distances);
        return withNodes().allMatch(router -> distances[router * phases] == shortest[router]);
    }
}
