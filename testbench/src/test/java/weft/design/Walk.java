package weft.design;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import weft.circuits.Dice;
import weft.error.BadInputException;
import weft.files.Spelling;
import weft.setup.Integration;
import weft.setup.NetworkDesign;
import weft.topology.Multistage;
import weft.topology.Topology;

/**
 * A valid design for each seed, with its keys at their {@link Corners}. The seeds go round the topologies and then the
 * networks with NICs, endpoints or reliable links, and from the second round on a few take the costly corners in turn.
 */
final class Walk {
    /** What the seeds after those of the topologies add to a network, in turn. */
    private static final List<Corners.Part> EXTRAS =
            List.of(Corners.Part.NIC, Corners.Part.STREAMS, Corners.Part.LITE, Corners.Part.LINK);

    /** The seeds of one round. */
    static final int ROUND = TopologyKind.values().length + EXTRAS.size();

    /** One in this many seeds has a costly corner. It is a prime, so that each topology keeps its share of the other seeds. */
    private static final int COSTLY_EVERY = 37;

    private static final int MOST_DRAWS = 5000;

    /** Larger networks take too long with one of the extras, or with a costly corner. */
    private static final int SMALL_NODES = 12;

    private record Costly(Key key, Corners.Part part, Object value) {}

    private final Map<Key, Corners> corners = Corners.byKey();
    private final Dice dice;
    private final long seed;

    private Walk(long seed) {
        this.dice = new Dice(seed);
        this.seed = seed;
    }

    /** The keys that a seed sets. They are drawn until the design's reader takes them and its routes cannot deadlock. */
    static Map<Key, Object> keys(long seed) {
        Walk walk = new Walk(seed);
        String refusal = "";
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            try {
                Map<Key, Object> keys = walk.draw();
                NetworkDesign design = design(keys);
                if (walk.isAffordable(design)) {
                    walk.breakSomething(keys, design.topology());
                    design = design(keys);
                    if (design.deadlock().isEmpty()) {
                        return keys;
                    }
                }
            } catch (BadInputException e) {
                refusal = String.valueOf(e.getMessage());
            }
        }
        throw new AssertionError("seed " + seed + " finds no valid design: " + refusal);
    }

    static NetworkDesign design(Map<Key, Object> keys) {
        Map<String, Object> byPath = new LinkedHashMap<>();
        keys.forEach((key, value) -> byPath.put(key.toString(), asToml(value)));
        return KeyedDesign.of(Settings.of(byPath, "the walk")).design();
    }

    /** TOML's integers are longs, and a shape of one side is an integer. */
    private static Object asToml(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Walk::asToml).toList();
        }
        return value.toString().matches("\\d+") ? Long.valueOf(value.toString()) : value;
    }

    private Map<Key, Object> draw() {
        List<TopologyKind> kinds = List.of(TopologyKind.values());
        int turn = (int) (seed % ROUND);
        Corners.Part extra =
                isCostly() ? costly().part() : turn < kinds.size() ? Corners.Part.ANY : EXTRAS.get(turn - kinds.size());
        TopologyKind kind = turn >= kinds.size() || isCostly() ? dice.among(kinds) : kinds.get(turn);
        Map<Key, Object> keys = new EnumMap<>(Map.of(Key.TOPOLOGY, Spelling.of(kind)));
        List<Map<Key, Object>> sizes = Corners.sizes(kind);
        // The lesser of two draws favours the small networks.
        keys.putAll(sizes.get(Math.min(dice.below(sizes.size()), dice.below(sizes.size()))));

        Topology topology = design(keys).topology();
        Set<Corners.Part> parts = EnumSet.of(Corners.Part.ANY);
        parts.add(topology instanceof Multistage ? Corners.Part.SWITCH : Corners.Part.ROUTER);
        if (kind.compareTo(TopologyKind.SP) < 0) {
            parts.add(Corners.Part.DIRECT);
        }
        if (topology.hasBypasses()) {
            parts.add(Corners.Part.BYPASS);
        }
        if (EXTRAS.contains(extra)) {
            parts.add(extra);
        }
        if (Set.of(Corners.Part.ENDPOINT, Corners.Part.STREAMS, Corners.Part.LITE)
                .contains(extra)) {
            parts.addAll(List.of(Corners.Part.ENDPOINT, Corners.Part.LINK));
            keys.put(Key.PROTOCOL, extra == Corners.Part.LITE ? "axi-lite" : "axi-stream");
        }
        if (extra == Corners.Part.LITE && dice.oneIn(2)) {
            int nodes = topology.nodes();
            keys.put(Key.INITIATORS, List.of(dice.below(nodes), dice.below(nodes)));
            keys.put(
                    Key.MAP,
                    List.of(
                            region(dice.below(nodes), 3, 20),
                            region(dice.below(nodes), 64, 32),
                            region(dice.below(nodes), 96, 32)));
        }
        corners.forEach((key, values) -> {
            if (parts.contains(values.part())) {
                keys.put(key, dice.among(values.usual()));
            }
        });
        if (isCostly()) {
            keys.put(costly().key(), costly().value());
        }
        return keys;
    }

    private static Map<String, Long> region(long node, long base, long size) {
        return Map.of("node", node, "base", base, "size", size);
    }

    private boolean isAffordable(NetworkDesign design) {
        return design.topology().nodes() <= SMALL_NODES
                || (design.nic().isEmpty() && design.integration().equals(Integration.NONE) && !isCostly());
    }

    /** Some designs lose a link, and some a node. */
    private void breakSomething(Map<Key, Object> keys, Topology topology) {
        int chip = dice.below(topology.routers());
        int neighbour = topology.ports() == 0 ? Topology.NONE : topology.neighbour(chip, dice.below(topology.ports()));
        if (dice.oneIn(3) && neighbour != Topology.NONE) {
            keys.put(Key.FAILED_LINKS, List.of(List.of(chip, neighbour)));
        }
        if (dice.oneIn(5) && !(topology instanceof Multistage)) {
            keys.put(Key.FAILED_LINK_SHARE, dice.among(List.of(0.1, 0.3)));
            keys.put(Key.FAULT_SEED, dice.below(100));
        }
        if (dice.oneIn(4) && !(topology instanceof Multistage) && topology.nodes() > 1) {
            keys.put(Key.FAILED_NODES, List.of(dice.below(topology.nodes())));
        }
    }

    private boolean isCostly() {
        return seed >= ROUND && seed % COSTLY_EVERY == 0;
    }

    private Costly costly() {
        List<Costly> all = new ArrayList<>();
        corners.forEach((key, values) ->
                values.costly().forEach(value -> all.add(new Costly(key, values.part(), value))));
        return all.get((int) (seed / COSTLY_EVERY % all.size()));
    }
}
