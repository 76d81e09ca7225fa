package weft.design;

import java.util.List;
import java.util.function.Function;
import weft.files.Value;
import weft.routing.DimensionOrder;
import weft.routing.HopRouting;
import weft.routing.IbtRouting;
import weft.routing.MetacubeRouting;
import weft.topology.BypassScheme;
import weft.topology.Grid;
import weft.topology.Ibt;
import weft.topology.Metacube;
import weft.topology.Multistage;
import weft.topology.Topology;

/** The values of {@code network.topology}. A new topology registers here, with the keys that size it. */
enum TopologyKind {
    MESH,
    TORUS,
    HYPERCUBE,
    TOFU,
    IBT,
    MESH_IBT,
    METACUBE,
    SP,
    FAT_TREE,
    CUSTOM;

    private static final List<Boolean> ALL_RINGS = List.of(true, true, true);

    Skeleton read(NetworkReader reader, Settings settings) {
        return switch (this) {
            case MESH -> byShape(reader, "[8, 8]", sides -> DimensionOrder.of(Grid.mesh(sides)));
            case TORUS -> byShape(reader, "[8, 8]", sides -> DimensionOrder.of(Grid.torus(sides)));
            case HYPERCUBE ->
                byNodes(reader, nodes -> new Skeleton.OfRouters(DimensionOrder.of(Grid.hypercube(nodes))));
            case TOFU -> {
                List<Boolean> wrap = reader.get(Key.WRAP, ALL_RINGS, TopologyKind::wrap);
                yield byShape(reader, "[2, 2, 2]", sides -> DimensionOrder.tofu(Grid.tofu(sides, wrap)));
            }
            case IBT -> bypassed(reader, "[12, 12, 12]", Grid::torus);
            case MESH_IBT -> bypassed(reader, "[6, 6, 6]", sides -> Grid.tofu(sides, ALL_RINGS));
            case METACUBE ->
                reader.sized(
                        Key.SHAPE,
                        "shape = [2, 1], for k and m",
                        TopologyKind::kAndM,
                        shape -> new Skeleton.OfRouters(MetacubeRouting.of(new Metacube(shape.get(0), shape.get(1)))));
            case SP -> byNodes(reader, nodes -> new Skeleton.OfSwitches(Multistage.sp(nodes)));
            case FAT_TREE -> byNodes(reader, nodes -> new Skeleton.OfSwitches(Multistage.fatTree(nodes)));
            case CUSTOM -> CustomSkeleton.read(reader, settings);
        };
    }

    private static Skeleton byShape(NetworkReader reader, String example, Function<List<Integer>, HopRouting> routing) {
        return reader.sized(Key.SHAPE, "shape = " + example, Sides::of, routing.andThen(Skeleton.OfRouters::new));
    }

    private static Skeleton byNodes(NetworkReader reader, Function<Integer, Skeleton> topology) {
        return reader.sized(Key.NODES, "nodes = 64", nodes -> nodes.integer(2, Topology.MAX_NODES), topology);
    }

    private static Skeleton bypassed(NetworkReader reader, String example, Function<List<Integer>, Grid> base) {
        Grid grid = reader.sized(Key.SHAPE, "shape = " + example, Sides::of, base);
        int axes = reader.get(
                Key.BYPASS_AXES,
                grid.shape().size(),
                value -> value.integer(1, grid.shape().size()));
        return reader.sized(
                Key.BYPASS,
                "bypass = [" + Math.max(2, axes) + "]",
                TopologyKind::lengths,
                lengths -> new Skeleton.OfRouters(new IbtRouting(new Ibt(grid, new BypassScheme(axes, lengths)))));
    }

    private static List<Integer> lengths(Value value) {
        return new Value("each length in " + value.key(), value.raw(), value.origin())
                .elements().stream()
                        .map(length -> length.integer(1, Grid.MAX_SIDE))
                        .toList();
    }

    private static List<Integer> kAndM(Value value) {
        if (Sides.of(value, 0).size() != 2) {
            throw value.mustBe("a metacube's k and m, such as [2, 1]");
        }
        return Sides.of(value, 0);
    }

    private static List<Boolean> wrap(Value value) {
        if (value.elements().size() != 3) {
            throw value.mustBe("three of true or false, for X, Y and Z");
        }
        return value.elements().stream().map(Value::flag).toList();
    }
}
