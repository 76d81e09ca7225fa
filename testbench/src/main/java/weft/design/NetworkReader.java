package weft.design;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import weft.chip.nic.NicParams;
import weft.chip.router.RouterParams;
import weft.routing.Routing;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.Traffic;

/** Validates the settings of a network, and fills in the defaults. */
final class NetworkReader {

    private enum Switching {
        WORMHOLE,
        CUT_THROUGH
    }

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
        Routing routing = kind.read(this);
        Topology topology = routing.topology();
        Faults faults = faults(topology);
        boolean hasNic = settings.hasNic();
        Traffic traffic = TrafficReader.read(this, topology, faults, hasNic);
        RouterParams written = router(RouterParams.defaults(routing), traffic.packetFlits());
        RouterParams router = hasNic ? underNic(written) : written;
        Optional<NicDesign> nic =
                hasNic ? Optional.of(NicReader.read(this, settings, router, traffic.packetFlits())) : Optional.empty();
        double clockMhz = get(Key.CLOCK_MHZ, 312.5, value -> value.between(new BigDecimal("0.001"), 100_000));

        Map<String, Object> byName = new LinkedHashMap<>();
        resolved.forEach((key, value) ->
                byName.put(key.toString(), value instanceof Enum<?> constant ? Spelling.of(constant) : value));
        for (Value value : settings.all()) {
            // An override of the topology leaves the file's size keys behind, and cannot remove them.
            boolean leftBehind = settings.isOverridden(Key.TOPOLOGY.toString()) && !settings.isOverridden(value.key());
            if (!byName.containsKey(value.key()) && !leftBehind) {
                throw value.error("does not apply to the topology " + Spelling.of(kind));
            }
        }
        return new NetworkDesign(router, nic, faults, traffic, clockMhz, settings, Collections.unmodifiableMap(byName));
    }

    private RouterParams router(RouterParams defaults, int packetFlits) {
        int vcs = get(Key.VCS, defaults.vcs(), value -> value.integer(1, RouterParams.MAX_CHANNELS));
        int networks = get(Key.VIRTUAL_NETWORKS, defaults.virtualNetworks(), value -> {
            int wanted = value.integer(1, RouterParams.MAX_CHANNELS);
            if (wanted * vcs > RouterParams.MAX_CHANNELS) {
                throw value.error("times " + Key.VCS + " is " + wanted * vcs + ", but a link has at most "
                        + RouterParams.MAX_CHANNELS + " channels");
            }
            return wanted;
        });
        int bufferFlits =
                get(Key.BUFFER_FLITS, defaults.bufferFlits(), value -> value.integer(1, RouterParams.MAX_BUFFER_FLITS));
        Switching switching = get(Key.SWITCHING, Switching.WORMHOLE, value -> {
            Switching wanted = value.choice(Switching.class);
            if (wanted == Switching.CUT_THROUGH && bufferFlits < packetFlits) {
                throw value.error("is cut-through, so " + Key.BUFFER_FLITS + " (" + bufferFlits + ") must be at least "
                        + Key.PACKET_FLITS + " (" + packetFlits + ")");
            }
            return wanted;
        });
        return new RouterParams(
                defaults.routing(),
                vcs,
                networks,
                bufferFlits,
                get(Key.FLIT_BITS, defaults.flitBits(), value -> value.integer(1, RouterParams.MAX_FLIT_BITS)),
                switching == Switching.CUT_THROUGH ? packetFlits : 1,
                get(Key.ORDERED, defaults.ordered(), Value::flag),
                get(Key.ARBITER, defaults.arbitration(), value -> value.choice(RouterParams.Arbitration.class)),
                get(
                        Key.LINK_LATENCY,
                        defaults.linkLatency(),
                        value -> value.integer(1, RouterParams.MAX_LINK_LATENCY)));
    }

    /** A NIC decides the virtual networks and their order, whatever the file says. */
    private RouterParams underNic(RouterParams router) {
        int mostVcs = RouterParams.MAX_CHANNELS / NicParams.VIRTUAL_NETWORKS;
        if (router.vcs() > mostVcs) {
            throw settings.find(Key.VCS)
                    .orElseThrow()
                    .mustBe("at most " + mostVcs + ", since a NIC has " + NicParams.VIRTUAL_NETWORKS
                            + " virtual networks");
        }
        return router.withVirtualNetworks(note(Key.VIRTUAL_NETWORKS, NicParams.VIRTUAL_NETWORKS))
                .withOrdered(note(Key.ORDERED, true));
    }

    private Faults faults(Topology topology) {
        List<Integer> nodes = get(Key.FAILED_NODES, List.of(), value -> {
            List<Integer> failed = nodes(value, topology);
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
        List<Integer> ends = nodes(pair, topology);
        if (topology.portTo(ends.get(0), ends.get(1)).isEmpty()) {
            List<Integer> neighbours = IntStream.range(0, topology.ports())
                    .map(port -> topology.neighbour(ends.get(0), port))
                    .filter(node -> node != Topology.NONE)
                    .boxed()
                    .toList();
            throw pair.error("names " + ends + ", which is no link. The neighbours of node " + ends.get(0) + " are "
                    + neighbours + ".");
        }
        return ends;
    }

    static List<Integer> nodes(Value list, Topology topology) {
        return new Value("each node in " + list.key(), list.raw(), list.origin())
                .elements().stream()
                        .map(node -> node.integer(0, topology.nodes() - 1))
                        .toList();
    }

    <T> T get(Key key, T otherwise, Function<Value, T> conversion) {
        return note(key, settings.find(key).map(conversion).orElse(otherwise));
    }

    /** As {@link #get}, but a key that has no effect and is not written is left out of the resolved ones. */
    <T> T getIf(boolean applies, Key key, T otherwise, Function<Value, T> conversion) {
        return applies || settings.find(key).isPresent() ? get(key, otherwise, conversion) : otherwise;
    }

    /** Reads the required key that sizes a topology, and blames it if the topology refuses. */
    <T> Routing sized(Key key, String example, Function<Value, T> conversion, Function<T, Routing> topology) {
        Value value = settings.require(key, example);
        T size = note(key, conversion.apply(value));
        try {
            return topology.apply(size);
        } catch (IllegalArgumentException e) {
            throw value.error("is not possible: " + e.getMessage());
        }
    }

    private <T> T note(Key key, T value) {
        resolved.put(key, value);
        return value;
    }
}
