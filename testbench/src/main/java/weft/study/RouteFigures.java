package weft.study;

import org.jspecify.annotations.Nullable;
import weft.design.NetworkDesign;
import weft.routing.source.SourceRouting;

/**
 * What a network's source routes cost and allow. These too are JSON fields of {@code simulate}.
 *
 * @param meanPaths the paths that a packet may take, over the connected pairs of distinct nodes
 * @param routeSteps the switch ports that the generator examined
 */
public record RouteFigures(double meanPaths, long routeSteps) {

    /** Nothing for a direct network. */
    public static @Nullable RouteFigures of(NetworkDesign design) {
        return design.chips().paths() instanceof SourceRouting routing
                ? new RouteFigures(routing.table().meanPaths(), routing.table().steps())
                : null;
    }
}
