package weft.design;

import java.util.List;
import weft.routing.DimensionOrder;
import weft.routing.Routing;
import weft.topology.Grid;

/** The values of {@code network.topology}. A new topology registers here, with the keys that size it. */
enum TopologyKind {
    MESH,
    TORUS,
    HYPERCUBE,
    TOFU;

    Routing read(NetworkReader reader) {
        return switch (this) {
            case MESH ->
                reader.sized(Key.SHAPE, "shape = [8, 8]", Value::sides, sides -> DimensionOrder.of(Grid.mesh(sides)));
            case TORUS ->
                reader.sized(Key.SHAPE, "shape = [8, 8]", Value::sides, sides -> DimensionOrder.of(Grid.torus(sides)));
            case HYPERCUBE ->
                reader.sized(
                        Key.NODES,
                        "nodes = 64",
                        nodes -> nodes.integer(2, Grid.MAX_NODES),
                        nodes -> DimensionOrder.of(Grid.hypercube(nodes)));
            case TOFU -> {
                List<Boolean> wrap = reader.get(Key.WRAP, List.of(true, true, true), TopologyKind::wrap);
                yield reader.sized(
                        Key.SHAPE,
                        "shape = [2, 2, 2]",
                        Value::sides,
                        sides -> DimensionOrder.tofu(Grid.tofu(sides, wrap)));
            }
        };
    }

    private static List<Boolean> wrap(Value value) {
        if (value.elements().size() != 3) {
            throw value.mustBe("three of true or false, for X, Y and Z");
        }
        return value.elements().stream().map(Value::flag).toList();
    }
}
