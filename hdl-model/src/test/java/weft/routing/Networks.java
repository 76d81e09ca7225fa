package weft.routing;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import weft.topology.Grid;

/** Small networks of every kind, with even, odd and degenerate sides. */
public final class Networks {
    private Networks() {}

    public static Routing torus(Integer... sides) {
        return DimensionOrder.of(Grid.torus(List.of(sides)));
    }

    public static Routing mesh(Integer... sides) {
        return DimensionOrder.of(Grid.mesh(List.of(sides)));
    }

    public static Routing tofu(int x, int y, int z, boolean wrapY) {
        return DimensionOrder.tofu(Grid.tofu(List.of(x, y, z), List.of(true, wrapY, true)));
    }

    public static Stream<Named<Routing>> small() {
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
                        tofu(1, 1, 4, true))
                .map(routing -> Named.of(routing.topology().name(), routing));
    }
}
