package weft.design;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import weft.chip.endpoint.Endpoints;
import weft.chip.endpoint.LiteEndpoints;
import weft.chip.nic.NicParams;
import weft.chip.router.RouterParams;
import weft.chip.switch2.SwitchParams;
import weft.files.Spelling;
import weft.parts.Ram;
import weft.routing.source.SourceRouting;
import weft.traffic.HostModel;

/**
 * The values that {@link Walk} gives a key: its least, its most, and those around which the hardware changes shape. A new
 * hardware key needs a line in {@link #byKey}.
 *
 * @param usual values that are cheap to simulate
 * @param costly values that are not, so that a design has at most one of them
 */
record Corners(Corners.Part part, List<?> usual, List<?> costly) {
    /** The designs to which a key applies. */
    enum Part {
        ANY,
        ROUTER,
        /** The topologies of routers that have one node each unless told otherwise. */
        DIRECT,
        BYPASS,
        SWITCH,
        NIC,
        /** Both protocols. */
        ENDPOINT,
        STREAMS,
        LITE,
        /** The designs with reliable links, in a study or between FPGAs. */
        LINK
    }

    private static final List<Integer> LATENCIES = List.of(1, 1, 2, 3, 5);

    static Map<Key, Corners> byKey() {
        Map<Key, Corners> keys = new EnumMap<>(Key.class);
        keys.put(Key.LINK_LATENCY, of(Part.ANY, LATENCIES, RouterParams.MAX_LINK_LATENCY));
        keys.put(Key.BYPASS_LATENCY, of(Part.BYPASS, LATENCIES, RouterParams.MAX_LINK_LATENCY));
        keys.put(Key.RAM, of(Part.ANY, choices(Ram.class)));
        keys.put(Key.PACKET_FLITS, of(Part.ANY, List.of(1, 2, 3, 4, 9), 64));

        keys.put(Key.CONCENTRATION, of(Part.DIRECT, List.of(1, 1, 1, 2, 3)));
        keys.put(Key.ROUTING, of(Part.ROUTER, List.of("default", "default", "table", "adaptive", "valiant", "ugal")));
        keys.put(Key.VCS, of(Part.ROUTER, List.of(1, 2, 2, 3, 4), 5, RouterParams.MAX_CHANNELS));
        keys.put(Key.VIRTUAL_NETWORKS, of(Part.ROUTER, List.of(1, 1, 1, 2), 3, RouterParams.MAX_CHANNELS));
        keys.put(Key.BUFFER_FLITS, of(Part.ROUTER, List.of(1, 2, 3, 4, 5, 8, 17), RouterParams.MAX_BUFFER_FLITS));
        keys.put(
                Key.FLIT_BITS,
                of(Part.ROUTER, List.of(1, 3, 4, 8, 32, 33, 63, 64, 65, 128), RouterParams.MAX_FLIT_BITS));
        keys.put(Key.SWITCHING, of(Part.ROUTER, List.of("wormhole", "cut-through")));
        keys.put(Key.ORDERED, of(Part.ROUTER, List.of(false, true)));
        keys.put(Key.INJECTORS, of(Part.ROUTER, List.of(1, 1, 1, 2, 3), RouterParams.MAX_INJECTORS));
        keys.put(Key.PIPELINE, of(Part.ROUTER, choices(RouterParams.Pipeline.class)));
        keys.put(Key.ARBITER, of(Part.ROUTER, choices(RouterParams.Arbitration.class)));

        keys.put(Key.ROUTES, of(Part.SWITCH, choices(SourceRouting.Generator.class)));
        keys.put(Key.SELECTION, of(Part.SWITCH, choices(SwitchParams.Selection.class)));
        int chunk = SwitchParams.CHUNK_FLITS;
        keys.put(
                Key.CENTRAL_BUFFER_FLITS,
                of(
                        Part.SWITCH,
                        List.of(0, chunk, 2 * chunk, 3 * chunk, 17 * chunk),
                        SwitchParams.MAX_CENTRAL_BUFFER_FLITS));
        keys.put(Key.CHUNK_FLITS, of(Part.SWITCH, List.of(chunk, 4, 2)));
        keys.put(Key.INPUT_FLITS, of(Part.SWITCH, List.of(2 * chunk, 4 * chunk), SwitchParams.MAX_INPUT_FLITS));
        keys.put(Key.SWITCH_FLIT_BITS, of(Part.SWITCH, List.of(1, 4, 16, 63, 64, 65), SwitchParams.MAX_FLIT_BITS));

        keys.put(Key.FLOW_CONTROL, of(Part.NIC, choices(NicParams.FlowControl.class)));
        keys.put(Key.BUFFERS, of(Part.NIC, List.of(1, 2, 3, 16)));
        keys.put(Key.QUEUE_DEPTH, of(Part.NIC, List.of(1, 2, 3, 16, 17), NicParams.MAX_QUEUE_DEPTH));
        keys.put(Key.BUFFER_BYTES, of(Part.NIC, List.of(4, 16, 48, 1024), NicParams.MAX_BUFFER_BYTES));
        keys.put(Key.SEATS, of(Part.NIC, List.of(1, 2, 3, 8), NicParams.MAX_SEATS));
        keys.put(Key.HOST_LATENCY, of(Part.NIC, List.of(1, 2, 30)));
        keys.put(Key.HOST_SERVICE, of(Part.NIC, List.of(0, 0, 1, 7)));
        keys.put(Key.HOST_CORES, of(Part.NIC, List.of(1, 3)));
        keys.put(Key.ARRIVAL, of(Part.NIC, choices(HostModel.Arrival.class)));
        keys.put(Key.BARRIER, of(Part.NIC, List.of(false, true)));
        keys.put(Key.RETRY_DELAY, of(Part.NIC, List.of(1, 2, 30)));
        keys.put(Key.OWN_CLOCK, of(Part.ENDPOINT, List.of(false, true)));
        keys.put(Key.TIMEOUT, of(Part.ENDPOINT, List.of(0, 0, 1, 2, 25), Endpoints.Options.MAX_TIMEOUT));
        keys.put(Key.DATA_BYTES, of(Part.ENDPOINT, List.of(1, 3, 4, 8, 9), Endpoints.Options.MAX_DATA_BYTES));
        keys.put(Key.USER_BITS, of(Part.STREAMS, List.of(0, 0, 1, 70)));
        keys.put(Key.ADDRESS_BITS, of(Part.LITE, List.of(7, 32, LiteEndpoints.MAX_ADDRESS_BITS)));
        keys.put(Key.WORD_BITS, of(Part.LINK, List.of(17, 64, 512)));
        keys.put(Key.DELAY, of(Part.LINK, List.of(1, 2, 9)));
        keys.put(Key.ERROR_RATE, of(Part.LINK, List.of(0.0, 0.001, 0.02)));
        return keys;
    }

    /** The smallest networks of a kind, and those with sides of 1, 2, and odd and even lengths. The costly ones come last. */
    static List<Map<Key, Object>> sizes(TopologyKind kind) {
        return switch (kind) {
            case MESH -> each(Key.SHAPE, "2x3", "2x2", "3", "2", "1", "5", "1x4", "2x1x3", "3x3", "2x2x2", "9x8");
            case TORUS ->
                each(Key.SHAPE, "2x3", "3x2", "2x2", "3", "4", "2", "1", "7", "4x3", "6x1x2", "3x2x2", "5x13");
            case HYPERCUBE -> each(Key.NODES, 2, 4, 8, 16);
            case TOFU ->
                List.of(
                        tofu("1x1x1", true, true, true),
                        tofu("2x1x1", false, true, true),
                        tofu("1x3x1", true, false, true),
                        tofu("1x1x3", false, false, true));
            case IBT ->
                List.of(
                        bypassed("5", 1, 2),
                        bypassed("6x2", 1, 3),
                        bypassed("4x4", 2, 2),
                        bypassed("13", 1, 3),
                        bypassed("24", 1, 4, 10));
            case MESH_IBT -> List.of(bypassed("4x1x1", 1, 2), bypassed("5x1x1", 1, 2));
            case METACUBE -> each(Key.SHAPE, "0x1", "0x3", "1x1", "1x2", "2x1");
            case SP -> each(Key.NODES, 8, 16, 32, 48);
            case FAT_TREE -> each(Key.NODES, 4, 16, 64);
            case DRAGONFLY ->
                List.of(
                        shaped("1x1", 1),
                        shaped("2x1", 2),
                        Map.of(Key.SHAPE, "1x2", Key.GLOBAL_LATENCY, 7),
                        shaped("3x1", 1),
                        Map.of(Key.SHAPE, "2x2", Key.CONCENTRATION, 3, Key.GLOBAL_LATENCY, 5));
            case HYPERX ->
                List.of(
                        shaped("2", 1),
                        shaped("3", 3),
                        shaped("1", 2),
                        shaped("2x3", 2),
                        shaped("3x1x2", 1),
                        shaped("4x4", 2),
                        shaped("2", 33));
            case SLIM_FLY -> List.of(shaped("5", 1), shaped("5", 2));
            case CLOS -> each(Key.SHAPE, "2x2", "2x1", "3x2", "2x3", "4x2");
            case GRAPH ->
                List.of(
                        graph("petersen.edges", "edges"),
                        graph("uneven.anynet", "anynet"),
                        graph("two-leaves.ibnetdiscover", "ibnetdiscover"));
            case CUSTOM ->
                List.of(
                        random(3, 3, 5, 2, false),
                        random(4, 3, 4, 0, true),
                        random(2, 2, 2, 3, false),
                        random(1, 2, 3, 0, false),
                        random(5, 4, 3, 1, true),
                        random(6, 2, 1, 0, false),
                        random(9, 3, 9, 0, false),
                        random(4, 4, 11, 0, true),
                        random(66, 3, 70, 1, false));
        };
    }

    private static Map<Key, Object> random(int routers, int ports, int nodes, int latencies, boolean spray) {
        return Map.of(
                Key.NETWORK_CLASS,
                RandomNetwork.class.getName(),
                Key.NETWORK_PARAMS,
                Map.of(
                        "seed",
                        (long) routers + nodes,
                        "routers",
                        (long) routers,
                        "ports",
                        (long) ports,
                        "nodes",
                        (long) nodes,
                        "latencies",
                        (long) latencies,
                        "spray",
                        spray));
    }

    private static Map<Key, Object> shaped(String shape, int concentration) {
        return Map.of(Key.SHAPE, shape, Key.CONCENTRATION, concentration);
    }

    private static Map<Key, Object> graph(String file, String format) {
        return Map.of(
                Key.FILE,
                Path.of(System.getProperty("weft.root"), "docs", "examples", file)
                        .toString(),
                Key.FORMAT,
                format);
    }

    private static Map<Key, Object> tofu(String shape, Boolean... wrap) {
        return Map.of(Key.SHAPE, shape, Key.WRAP, List.of(wrap));
    }

    private static Map<Key, Object> bypassed(String shape, int axes, Integer... lengths) {
        return Map.of(Key.SHAPE, shape, Key.BYPASS_AXES, axes, Key.BYPASS, List.of(lengths));
    }

    private static List<Map<Key, Object>> each(Key key, Object... values) {
        return Stream.of(values).map(value -> Map.of(key, value)).toList();
    }

    private static Corners of(Part part, List<?> usual, Integer... costly) {
        return new Corners(part, usual, List.of(costly));
    }

    private static List<String> choices(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Spelling::of).toList();
    }
}
