package weft.study;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.routing.Routes;
import weft.topology.Axis;
import weft.topology.Grid;
import weft.topology.Multistage;
import weft.topology.Topology;

/**
 * The load on each link of a grid, for a picture. In a large network the last axes are folded away, and each link shows
 * the busiest of those that it stands for.
 *
 * @param folded the names of the axes that are not in {@code axes}
 * @param perMille for each node and axis, the load up and then down; -1 where no link works
 * @param multistage in place of all the rest, for a network without axes
 */
public record LinkMap(
        List<Side> axes,
        List<String> folded,
        List<Integer> perMille,
        @Nullable StageMap multistage) {
    private static final int MOST_NODES = 8192;

    public record Side(String name, int nodes) {}

    static LinkMap of(Routes routes, Tally tally, long cycles) {
        if (routes.topology() instanceof Multistage network) {
            return new LinkMap(List.of(), List.of(), List.of(), StageMap.of(network, routes.faults(), tally, cycles));
        }
        Grid grid = (Grid) routes.topology();
        int kept = grid.axes().size();
        while (kept > 2 && grid.stride(kept) > MOST_NODES) {
            kept--;
        }
        if (grid.stride(kept) > 8 * MOST_NODES) {
            kept = 1;
        }
        int nodes = grid.stride(kept);
        int[] loads = new int[nodes * kept * 2];
        Arrays.fill(loads, -1);
        for (int port = 0; port < grid.ports() && grid.axisOf(port) < kept; port++) {
            int axis = grid.axisOf(port);
            for (int node = 0; node < grid.nodes(); node++) {
                int next = routes.faults().neighbour(grid, node, port);
                if (next != Topology.NONE) {
                    boolean up = grid.axes().get(axis).ports() == 1 ? next > node : port == grid.port(axis, true);
                    int index = (node % nodes * kept + axis) * 2 + (up ? 0 : 1);
                    loads[index] =
                            Math.max(loads[index], (int) Math.round(1000.0 * tally.linkFlits(node, port) / cycles));
                }
            }
        }
        return new LinkMap(
                grid.axes().stream()
                        .limit(kept)
                        .map(axis -> new Side(axis.name(), axis.side()))
                        .toList(),
                grid.axes().stream().skip(kept).map(Axis::name).toList(),
                Arrays.stream(loads).boxed().toList(),
                null);
    }
}
