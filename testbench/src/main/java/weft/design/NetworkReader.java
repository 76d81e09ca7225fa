package weft.design;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
import java.util.stream.IntStream;
import weft.error.BadInputException;
import weft.fabric.Chips;
import weft.files.Digest;
import weft.files.Spelling;
import weft.files.Value;
import weft.setup.NetworkDesign;
import weft.setup.NicDesign;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.Traffic;

/** Validates the settings of a network, and fills in the defaults. */
final class NetworkReader {

    private final Settings settings;
    private final Map<Key, Object> resolved = new EnumMap<>(Key.class);

    private NetworkReader(Settings settings) {
        this.settings = settings;
    }

    static KeyedDesign read(Settings settings) {
        return new NetworkReader(settings).design();
    }

    private KeyedDesign design() {
        Value named = settings.require(Key.TOPOLOGY, "topology = \"torus\", under [network]");
        TopologyKind kind = note(Key.TOPOLOGY, named.choice(TopologyKind.class));
        Skeleton skeleton = kind.read(this, settings);
        Faults faults = faults(skeleton);
        boolean hasNic = settings.hasNic();
        if (hasNic && skeleton.otherChips().isPresent()) {
            throw named.error("is " + Spelling.of(kind) + ", a network of "
                    + skeleton.otherChips().get() + ", but a [nic] needs one of routers");
        }
        Traffic traffic = TrafficReader.read(this, skeleton, faults, hasNic);
        Chips chips = skeleton.chips(this, faults, traffic.packetFlits(), hasNic);
        Optional<NicDesign> nic = hasNic
                ? Optional.of(NicReader.read(this, settings, chips.router().orElseThrow(), traffic.packetFlits()))
                : Optional.empty();
        double clockMhz = get(
                Key.CLOCK_MHZ, NetworkDesign.USUAL_CLOCK_MHZ, value -> value.between(new BigDecimal("0.001"), 100_000));
        getIf(false, Key.PROTOTYPE_CLOCK_MHZ, KeyedDesign.BOARD_MHZ, value -> value.between(BigDecimal.ONE, 1000));
        getIf(false, Key.BAUD, KeyedDesign.BAUD, value -> value.integer(9600, 100_000_000));
        return new KeyedDesign(
                new NetworkDesign(
                        chips,
                        nic,
                        faults,
                        traffic,
                        clockMhz,
                        new KeyOrigin(settings, chips.sourceRoutes().isPresent())),
                settings,
                keys(kind, skeleton),
                skeleton.custom()
                        .map(made -> new KeyedDesign.Own(made.code(), Digest.of(chips + " " + traffic.pattern()))));
    }

    /** Every key that applies, with its value. Fails if another one is written. */
    private Map<String, Object> keys(TopologyKind kind, Skeleton skeleton) {
        Map<String, Object> byName = new LinkedHashMap<>();
        resolved.forEach((key, value) -> {
            byName.put(key.toString(), value instanceof Enum<?> constant ? Spelling.of(constant) : value);
            if (key == Key.NETWORK_CLASS) {
                byName.putAll(skeleton.custom().orElseThrow().params());
            }
        });
        for (Value value : settings.all()) {
            boolean bound = skeleton.custom().isPresent() && Key.isParameter(value.key());
            if (!byName.containsKey(value.key()) && !bound && !settings.isLeftBehind(value.key())) {
                throw value.error("does not apply to the topology " + Spelling.of(kind) + skeleton.hint());
            }
        }
        return Collections.unmodifiableMap(byName);
    }

    private Faults faults(Skeleton skeleton) {
        Topology topology = skeleton.topology();
        List<Integer> nodes = get(Key.FAILED_NODES, List.of(), value -> {
            List<Integer> failed = nodes(value, topology);
            if (!skeleton.nodesFail() && !failed.isEmpty()) {
                throw value.error("must be empty: in a network of switches, only the links between them can fail");
            }
            if (Set.copyOf(failed).size() == topology.nodes()) {
                throw value.error("leaves no working node");
            }
            return failed;
        });
        String noun = topology.isDirect() ? "node" : skeleton.nodesFail() ? "router" : "switch";
        List<List<Integer>> links = get(
                Key.FAILED_LINKS,
                List.of(),
                value -> value.elements().stream()
                        .map(pair -> link(pair, topology, noun))
                        .toList());
        if (!(nodes.isEmpty() && links.isEmpty())) {
            Value blamed = settings.require(nodes.isEmpty() ? Key.FAILED_LINKS : Key.FAILED_NODES, "");
            if (topology.nodes() > Topology.MAX_NODES) {
                throw blamed.error(String.format(
                        Locale.ROOT, "must be empty in a network of more than %,d nodes", Topology.MAX_NODES));
            }
            skeleton.refusesFaults().ifPresent(reason -> {
                throw blamed.error("must be empty: " + reason);
            });
        }
        return Faults.of(
                topology,
                nodes,
                links.stream()
                        .flatMap(ends -> Faults.between(topology, ends.get(0), ends.get(1)).stream())
                        .toList());
    }

    private static List<Integer> link(Value pair, Topology topology, String noun) {
        if (pair.elements().size() != 2) {
            throw pair.error("must be a list of pairs, such as [[0, 1]], but holds " + pair.raw());
        }
        List<Integer> ends = numbers(pair, noun, topology.routers());
        if (topology.portsTo(ends.get(0), ends.get(1)).length == 0) {
            List<Integer> neighbours = IntStream.range(0, topology.ports())
                    .map(port -> topology.neighbour(ends.get(0), port))
                    .filter(router -> router != Topology.NONE)
                    .distinct()
                    .boxed()
                    .toList();
            throw pair.error("names " + ends + ", which is no link. The neighbours of " + noun + " " + ends.get(0)
                    + " are " + neighbours + ".");
        }
        return ends;
    }

    /** Whether a key is written. */
    boolean has(Key key) {
        return settings.find(key).isPresent();
    }

    /** The error for a key, at the line of that key or else at the top of the file. */
    BadInputException error(Key key, String cause) {
        return new BadInputException(settings.origin(key) + ": " + cause);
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
    @CanIgnoreReturnValue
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
    @CanIgnoreReturnValue
    <T> T note(Key key, T value) {
        resolved.put(key, value);
        return value;
    }
}
