package weft.study;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.routing.Routes;
import weft.topology.Axis;
import weft.topology.Grid;
import weft.topology.Topology;

/**
 * The load on each link of a network, for a picture. In a
 * large network the last axes are folded away, and each link shows the busiest of those that it stands for.
 *
 * @param folded the names of the axes that are not in {@code axes}
 * @param perMille for each router and axis, the load up and then down; -1 where no link works
 * @param bypassPerMille the same for bypass links, if there are any
 * @param concentration the number of nodes on each router of the grid, if that is more than one
 * @param multistage in place of all the rest, for a network of switches
 * @param graph in place of all the rest, for any other network without axes, unless it is too large to draw
 */
public record LinkMap(
        List<Side> axes,
        List<String> folded,
        List<Integer> perMille,
        @Nullable List<Integer> bypassPerMille,
        @Nullable Integer concentration,
        @Nullable StageMap multistage,
        @Nullable StageMap graph) {
    private static final int MOST_NODES = 8192;

    /** The most links that a picture without axes or stages shows. */
    private static final int MOST_FREE_LINKS = 8192;

    public record Side(String name, int nodes) {}

    static LinkMap of(Routes routes, LinkCounts counts, long cycles) {
        Topology topology = routes.topology();
        if (topology.drawnOn().isEmpty()) {
            boolean staged = !topology.stages().isEmpty();
            StageMap links = staged || topology.links() <= MOST_FREE_LINKS ? StageMap.of(routes, counts, cycles) : null;
            return new LinkMap(
                    List.of(), List.of(), List.of(), null, null, staged ? links : null, staged ? null : links);
        }
        Grid grid = topology.drawnOn().get();
        int kept = grid.axes().size();
        while (kept > 2 && grid.stride(kept) > MOST_NODES) {
            kept--;
        }
        if (grid.stride(kept) > 8 * MOST_NODES) {
            kept = 1;
        }
        Drawing drawing = new Drawing(routes, counts, cycles, grid, kept);
        return new LinkMap(
                grid.axes().stream()
                        .limit(kept)
                        .map(axis -> new Side(axis.name(), axis.side()))
                        .toList(),
                grid.axes().stream().skip(kept).map(Axis::name).toList(),
                drawing.loads(port -> !topology.isBypass(port)),
                topology.hasBypasses() ? drawing.loads(topology::isBypass) : null,
                topology.seats() > 1 ? topology.seats() : null,
                null,
                null);
    }

    /** On the first axes of a grid. */
    private record Drawing(Routes routes, LinkCounts counts, long cycles, Grid grid, int kept) {
        List<Integer> loads(IntPredicate ports) {
            Topology topology = routes.topology();
            int[] strides = IntStream.rangeClosed(0, kept).map(grid::stride).toArray();
            int[] loads = new int[strides[kept] * kept * 2];
            Arrays.fill(loads, -1);
            int nodes = topology.routers();
            for (int port : IntStream.range(0, topology.ports()).filter(ports).toArray()) {
                for (int node = 0; node < nodes; node++) {
                    int next = routes.faults().neighbour(topology, node, port);
                    int axis = 0;
                    while (axis < kept && (next - node) % strides[axis + 1] == 0) {
                        axis++;
                    }
                    if (next != Topology.NONE && axis < kept) {
                        int back = topology.backPort(node, port);
                        boolean up = back == port ? next > node : port < back;
                        int index = (node % strides[kept] * kept + axis) * 2 + (up ? 0 : 1);
                        loads[index] =
                                Math.max(loads[index], (int) Math.round(1000.0 * counts.flits(node, port) / cycles));
                    }
                }
            }
            return Arrays.stream(loads).boxed().toList();
        }
    }
}
