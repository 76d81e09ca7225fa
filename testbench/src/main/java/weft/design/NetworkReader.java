package weft.design;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import weft.chip.router.RouterParams;
import weft.topology.Faults;
import weft.topology.Multistage;
import weft.topology.Topology;
import weft.traffic.Traffic;

/** Validates the settings of a network, and fills in the defaults. */
final class NetworkReader {

    private final Settings settings;
    private final Map<Key, Object> resolved = new EnumMap<>(Key.class);

    private NetworkReader(Settings settings) {
        this.settings = settings;
    }

    static NetworkDesign read(Settings settings) {
        return new NetworkReader(settings).design();
    }

    private NetworkDesign design() {
        TopologyKind kind = note(
                Key.TOPOLOGY,
                settings.require(Key.TOPOLOGY, "topology = \"torus\", under [network]")
                        .choice(TopologyKind.class));
        TopologyKind.Sized sized = kind.read(this);
        Topology topology = sized.topology();
        Faults faults = faults(topology);
        boolean hasNic = settings.hasNic();
        if (hasNic && sized.routing().isEmpty()) {
            throw settings.require(Key.TOPOLOGY, "")
                    .error("is " + Spelling.of(kind) + ", a network of switches, but a [nic] needs one of routers");
        }
        Traffic traffic = TrafficReader.read(this, topology, faults, hasNic);
        Optional<RouterParams> router =
                sized.routing().map(routing -> RouterReader.read(this, routing, traffic.packetFlits(), hasNic));
        Optional<NicDesign> nic = router.filter(params -> hasNic)
                .map(params -> NicReader.read(this, settings, params, traffic.packetFlits()));
        Chips chips = router.<Chips>map(Chips.Routers::new)
                .orElseGet(() -> SwitchReader.read(this, (Multistage) topology, faults));
        double clockMhz = get(Key.CLOCK_MHZ, 312.5, value -> value.between(new BigDecimal("0.001"), 100_000));
        PrototypeDesign.readKeys(this);

        Map<String, Object> byName = new LinkedHashMap<>();
        resolved.forEach((key, value) ->
                byName.put(key.toString(), value instanceof Enum<?> constant ? Spelling.of(constant) : value));
        for (Value value : settings.all()) {
            if (!byName.containsKey(value.key()) && !settings.isLeftBehind(value.key())) {
                throw value.error("does not apply to the topology " + Spelling.of(kind)
                        + (router.isPresent() ? "" : ", whose chips are set in [switch]"));
            }
        }
        return new NetworkDesign(chips, nic, faults, traffic, clockMhz, settings, Collections.unmodifiableMap(byName));
    }

    private Faults faults(Topology topology) {
        List<Integer> nodes = get(Key.FAILED_NODES, List.of(), value -> {
            List<Integer> failed = nodes(value, topology);
            if (topology instanceof Multistage && !failed.isEmpty()) {
                throw value.error("must be empty: in a network of switches, only the links between them can fail");
            }
            if (Set.copyOf(failed).size() == topology.nodes()) {
                throw value.error("leaves no working node");
            }
            return failed;
        });
        List<List<Integer>> links = get(
                Key.FAILED_LINKS,
                List.of(),
                value -> value.elements().stream()
                        .map(pair -> link(pair, topology))
                        .toList());
        if (topology.nodes() > Topology.MAX_NODES && !(nodes.isEmpty() && links.isEmpty())) {
            throw settings.require(nodes.isEmpty() ? Key.FAILED_LINKS : Key.FAILED_NODES, "")
                    .error(String.format(
                            Locale.ROOT, "must be empty in a network of more than %,d nodes", Topology.MAX_NODES));
        }
        return new Faults(
                Set.copyOf(nodes),
                links.stream()
                        .map(ends -> Faults.Link.between(ends.get(0), ends.get(1)))
                        .collect(Collectors.toSet()));
    }

    private static List<Integer> link(Value pair, Topology topology) {
        if (pair.elements().size() != 2) {
            throw pair.error("must be a list of pairs, such as [[0, 1]], but holds " + pair.raw());
        }
        String noun = topology instanceof Multistage ? "switch" : "node";
        List<Integer> ends = numbers(pair, noun, topology.routers());
        if (topology.portTo(ends.get(0), ends.get(1)).isEmpty()) {
            List<Integer> neighbours = IntStream.range(0, topology.ports())
                    .map(port -> topology.neighbour(ends.get(0), port))
                    .filter(node -> node != Topology.NONE)
                    .boxed()
                    .toList();
            throw pair.error("names " + ends + ", which is no link. The neighbours of " + noun + " " + ends.get(0)
                    + " are " + neighbours + ".");
        }
        return ends;
    }

    static List<Integer> nodes(Value list, Topology topology) {
        return numbers(list, "node", topology.nodes());
    }

    private static List<Integer> numbers(Value list, String noun, int count) {
        return new Value("each " + noun + " in " + list.key(), list.raw(), list.origin())
                .elements().stream().map(number -> number.integer(0, count - 1)).toList();
    }

    <T> T get(Key key, T otherwise, Function<Value, T> conversion) {
        return note(key, settings.find(key).map(conversion).orElse(otherwise));
    }

    /** As {@link #get}, but a key that has no effect and is not written is left out of the resolved ones. */
    <T> T getIf(boolean applies, Key key, T otherwise, Function<Value, T> conversion) {
        return applies || settings.find(key).isPresent() ? get(key, otherwise, conversion) : otherwise;
    }

    /** Reads a required key that sizes a topology, and blames it if the topology refuses. */
    <T, R> R sized(Key key, String example, Function<Value, T> conversion, Function<T, R> topology) {
        Value value = settings.require(key, example);
        T size = note(key, conversion.apply(value));
        try {
            return topology.apply(size);
        } catch (IllegalArgumentException e) {
            throw value.error("is not possible: " + e.getMessage());
        }
    }

    /** Records the value that a key ends up with. */
    <T> T note(Key key, T value) {
        resolved.put(key, value);
        return value;
    }
}
