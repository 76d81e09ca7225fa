package weft.design;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import weft.error.BadInputException;
import weft.fabric.prototype.Packets;
import weft.fabric.prototype.Prototype;
import weft.routing.Routes;
import weft.topology.Topology;
import weft.traffic.Traffic;
import weft.traffic.TrafficPattern;

/** A network as an FPGA prototype, with the {@code [prototype]} table. */
public record PrototypeDesign(NetworkDesign network, double clockMhz, int baud) {
    /** That of the iCE40-HX8K breakout board. */
    private static final double DEFAULT_CLOCK_MHZ = 12;

    private static final int DEFAULT_BAUD = 1_000_000;
    private static final int LEAST_BIT_CYCLES = 4;
    private static final double BAUD_TOLERANCE = 0.02;

    /** Checks each key by itself, as every command does. */
    static void readKeys(NetworkReader reader) {
        reader.getIf(false, Key.PROTOTYPE_CLOCK_MHZ, DEFAULT_CLOCK_MHZ, value -> value.between(BigDecimal.ONE, 1000));
        reader.getIf(false, Key.BAUD, DEFAULT_BAUD, value -> value.integer(9600, 100_000_000));
    }

    /** Fails if the design cannot be a prototype. */
    public static PrototypeDesign of(Design design) {
        if (!(design instanceof NetworkDesign network)) {
            throw new BadInputException("a prototype needs a [network], but this design describes a [component]");
        }
        Settings settings = network.settings();
        PrototypeDesign prototype = new PrototypeDesign(
                network,
                settings.find(Key.PROTOTYPE_CLOCK_MHZ).map(Value::number).orElse(DEFAULT_CLOCK_MHZ),
                settings.find(Key.BAUD).map(Value::number).map(Double::intValue).orElse(DEFAULT_BAUD));
        prototype.requireSuitableNetwork();
        prototype.requireSuitablePackets();
        prototype.requireReachableBaud();
        return prototype;
    }

    /** The length of a bit on the UART. */
    public int bitCycles() {
        return (int) Math.round(clockMhz * 1e6 / baud);
    }

    /** The patterns that the prototype has in hardware. The list is fixed, since each costs area in every prototype. */
    public List<TrafficPattern> patterns() {
        return EnumSet.range(TrafficPattern.UNIFORM, TrafficPattern.HOTSPOT).stream()
                .filter(pattern -> pattern.obstacle(network.topology()).isEmpty())
                .toList();
    }

    /** The line that asks for the design's own traffic, or the nearest that a prototype has. */
    public String ownLine(int cycles) {
        Traffic traffic = network.traffic();
        return Spelling.of(patterns().contains(traffic.pattern()) ? traffic.pattern() : TrafficPattern.UNIFORM) + " "
                + Math.max(1, Math.round(100 * traffic.load())) + " " + Math.min(cycles, Prototype.MOST_CYCLES);
    }

    /** The hardware, once its channel dependencies are proved acyclic. The seed picks the pattern {@code randperm}. */
    public Prototype build(long seed) {
        Routes routes = network.buildChips().routes();
        Chips chips = network.chips();
        Prototype.Rig rig = new Prototype.Rig(
                new Packets(
                        network.topology().nodes(),
                        chips.paths().choices(),
                        chips.virtualNetworks(),
                        chips.flitBits(),
                        network.traffic().packetFlits()),
                network.faults(),
                patterns().stream().map(pattern -> table(pattern, routes, seed)).toList(),
                bitCycles());
        return chips.match(
                routers -> Prototype.ofRouters(routers.params(), rig),
                switches -> Prototype.ofSwitches(switches.params(), switches.paths(), rig));
    }

    private Prototype.Pattern table(TrafficPattern pattern, Routes routes, long seed) {
        IntFunction<int[]> destinations =
                pattern.destinations(network.topology(), network.traffic().hotspots(), seed);
        return new Prototype.Pattern(
                Spelling.of(pattern),
                source -> Arrays.stream(destinations.apply(source))
                        .mapToObj(node -> new Prototype.Destination(node, routes.choice(source, node)))
                        .filter(destination -> destination.path() != Routes.NONE)
                        .toList());
    }

    private void requireSuitableNetwork() {
        if (network.nic().isPresent()) {
            throw new BadInputException(
                    network.settings().source()
                            + " has a [nic], but a prototype's traffic generators take the place of NICs. Leave that table out.");
        }
        Topology topology = network.topology();
        if (topology.nodes() > Prototype.MOST_NODES) {
            throw new BadInputException(topology.name() + " has " + topology.nodes()
                    + " nodes, but a prototype has at most " + Prototype.MOST_NODES);
        }
    }

    private void requireSuitablePackets() {
        Key width = network.chips().match(routers -> Key.FLIT_BITS, switches -> Key.SWITCH_FLIT_BITS);
        int bits = network.chips().flitBits();
        int flits = network.traffic().packetFlits();
        if (bits < Packets.TIME_BITS) {
            throw refusal(width, "must be at least " + Packets.TIME_BITS + " to hold the time, but is " + bits);
        }
        if (flits > Packets.MOST_FLITS) {
            throw refusal(Key.PACKET_FLITS, "must be at most " + Packets.MOST_FLITS + ", but is " + flits);
        }
        if (bits * flits < 2 * Packets.TIME_BITS) {
            throw refusal(
                    Key.PACKET_FLITS,
                    "times " + width + " must be at least " + 2 * Packets.TIME_BITS
                            + ", to leave bits to check, but is " + bits * flits);
        }
    }

    private void requireReachableBaud() {
        double exact = clockMhz * 1e6 / baud;
        if (bitCycles() < LEAST_BIT_CYCLES || Math.abs(bitCycles() / exact - 1) > BAUD_TOLERANCE) {
            throw refusal(
                    network.settings().find(Key.BAUD).isPresent() ? Key.BAUD : Key.PROTOTYPE_CLOCK_MHZ,
                    String.format(
                            Locale.ROOT,
                            "must give a bit at least %d cycles, and within 2%% of a whole number, but %,d baud at %s MHz"
                                    + " give it %.2f. Choose another %s.",
                            LEAST_BIT_CYCLES,
                            baud,
                            clockMhz,
                            exact,
                            Key.BAUD));
        }
    }

    private BadInputException refusal(Key key, String cause) {
        return new BadInputException(network.settings().origin(key) + ": in a prototype, " + key + " " + cause);
    }
}
