package weft.routing;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import weft.topology.BypassScheme;
import weft.topology.Grid;
import weft.topology.Ibt;
import weft.topology.Metacube;

/** Small networks of every kind, with even, odd and degenerate sides. */
public final class Networks {
    private Networks() {}

    public static HopRouting torus(Integer... sides) {
        return DimensionOrder.of(Grid.torus(List.of(sides)));
    }

    public static HopRouting mesh(Integer... sides) {
        return DimensionOrder.of(Grid.mesh(List.of(sides)));
    }

    public static HopRouting tofu(int x, int y, int z, boolean wrapY) {
        return DimensionOrder.tofu(Grid.tofu(List.of(x, y, z), List.of(true, wrapY, true)));
    }

    public static HopRouting ibt(List<Integer> sides, int axes, Integer... lengths) {
        return new IbtRouting(new Ibt(Grid.torus(sides), new BypassScheme(axes, List.of(lengths))));
    }

    public static HopRouting meshIbt(List<Integer> groups, int axes, Integer... lengths) {
        return new IbtRouting(
                new Ibt(Grid.tofu(groups, List.of(true, true, true)), new BypassScheme(axes, List.of(lengths))));
    }

    public static HopRouting metacube(int k, int m) {
        return MetacubeRouting.of(new Metacube(k, m));
    }

    /** Too large to try all pairs. */
    public static Stream<Named<HopRouting>> large() {
        return Stream.of(
                        tofu(24, 18, 17, false),
                        meshIbt(List.of(18, 18, 18), 3, 6),
                        ibt(List.of(30, 30, 36), 3, 6, 12),
                        ibt(List.of(8, 8, 8, 8), 4, 4),
                        ibt(List.of(36, 36), 2, 18, 6, 12),
                        metacube(2, 2),
                        metacube(3, 1),
                        metacube(3, 2).fittedTo(2),
                        metacube(3, 3))
                .map(routing -> Named.of(routing.topology().name(), routing));
    }

    public static Stream<Named<HopRouting>> small() {
        return Stream.of(
                        mesh(1),
                        mesh(4, 4),
                        mesh(3, 5),
                        mesh(2, 1, 3),
                        torus(2),
                        torus(3, 3),
                        torus(4, 4),
                        torus(5, 3),
                        torus(7),
                        torus(6, 1, 2),
                        torus(10),
                        torus(16),
                        torus(3, 4, 5),
                        DimensionOrder.of(Grid.hypercube(16)),
                        tofu(1, 1, 1, true),
                        tofu(2, 1, 2, true),
                        tofu(5, 1, 1, true),
                        tofu(1, 3, 1, false),
                        tofu(1, 1, 4, true),
                        ibt(List.of(13), 1, 3),
                        ibt(List.of(24), 1, 4, 10),
                        ibt(List.of(48), 1, 24, 8, 16, 12),
                        ibt(List.of(4, 4), 2, 2),
                        ibt(List.of(8, 10), 2, 2),
                        ibt(List.of(10, 6), 2, 4),
                        ibt(List.of(12, 12), 2, 8, 4),
                        ibt(List.of(6, 4, 3), 2, 2),
                        ibt(List.of(6, 6, 6), 3, 3),
                        meshIbt(List.of(4, 4, 1), 2, 2),
                        meshIbt(List.of(5, 1, 2), 1, 2),
                        metacube(0, 1),
                        metacube(0, 4),
                        metacube(1, 1),
                        metacube(1, 3),
                        metacube(2, 1),
                        metacube(2, 1).fittedTo(2))
                .map(routing -> Named.of(routing.topology().name(), routing));
    }
}
