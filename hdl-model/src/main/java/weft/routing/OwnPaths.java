package weft.routing;

import java.util.List;
import weft.topology.Topology;

/** The paths in a network of chips that route by themselves. Weft takes every pair of nodes to be connected, and knows no more. */
public record OwnPaths(Topology topology, List<String> warnings) implements Paths {
    @Override
    public void walk(int source, int destination, int choice, Hops hops) {}

    @Override
    public boolean isDeterminate() {
        return false;
    }

    @Override
    public boolean isKnown() {
        return false;
    }
}
