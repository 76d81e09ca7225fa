package weft.design;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import weft.routing.DimensionOrder;
import weft.routing.Routing;
import weft.topology.Grid;
import weft.topology.Multistage;
import weft.topology.Topology;

/** The values of {@code network.topology}. A new topology registers here, with the keys that size it. */
enum TopologyKind {
    MESH,
    TORUS,
    HYPERCUBE,
    TOFU,
    SP,
    FAT_TREE;

    /** A topology, and if it is a direct network, the routing that its routers compute. */
    record Sized(Topology topology, Optional<Routing> routing) {
        Sized(Routing routing) {
            this(routing.topology(), Optional.of(routing));
        }

        Sized(Multistage network) {
            this(network, Optional.empty());
        }
    }

    Sized read(NetworkReader reader) {
        return switch (this) {
            case MESH -> byShape(reader, "[8, 8]", sides -> DimensionOrder.of(Grid.mesh(sides)));
            case TORUS -> byShape(reader, "[8, 8]", sides -> DimensionOrder.of(Grid.torus(sides)));
            case HYPERCUBE -> byNodes(reader, nodes -> new Sized(DimensionOrder.of(Grid.hypercube(nodes))));
            case TOFU -> {
                List<Boolean> wrap = reader.get(Key.WRAP, List.of(true, true, true), TopologyKind::wrap);
                yield byShape(reader, "[2, 2, 2]", sides -> DimensionOrder.tofu(Grid.tofu(sides, wrap)));
            }
            case SP -> byNodes(reader, nodes -> new Sized(Multistage.sp(nodes)));
            case FAT_TREE -> byNodes(reader, nodes -> new Sized(Multistage.fatTree(nodes)));
        };
    }

    private static Sized byShape(NetworkReader reader, String example, Function<List<Integer>, Routing> routing) {
        return reader.sized(Key.SHAPE, "shape = " + example, Value::sides, routing.andThen(Sized::new));
    }

    private static Sized byNodes(NetworkReader reader, Function<Integer, Sized> topology) {
        return reader.sized(Key.NODES, "nodes = 64", nodes -> nodes.integer(2, Grid.MAX_NODES), topology);
    }

    private static List<Boolean> wrap(Value value) {
        if (value.elements().size() != 3) {
            throw value.mustBe("three of true or false, for X, Y and Z");
        }
        return value.elements().stream().map(Value::flag).toList();
    }
}
