package weft.routing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import weft.netlist.Tabulated;
import weft.spi.Graph;
import weft.spi.Hop;
import weft.spi.RouteLogic;
import weft.spi.Routing;
import weft.topology.Faults;
import weft.topology.Fingerprint;
import weft.topology.Topology;

/** Any {@link Routing}, followed once from every sender to every destination and kept as tables. Its own code never runs again. */
public final class TabulatedRouting extends Tabulated implements HopRouting {
    /** The fingerprint covers the graph and the tables. The unit is the name of its class, if there is one. */
    private record Tables(String network, int classes, int choices, Optional<String> unit, String fingerprint) {}

    private final String name;
    private final Topology topology;
    private final RouteTables tables;
    private final Optional<RouteLogic> unit;
    private final int classes;
    private final int choices;
    private final int[] usualChoices;
    private final boolean droppedAdaptiveHops;
    private final Turns turns;

    /** The routes for each number of virtual channels, if they depend on it. */
    private final Optional<IntFunction<HopRouting>> byVcs;

    private TabulatedRouting(
            Topology topology,
            Routing routing,
            RouteTables tables,
            int[] usualChoices,
            boolean droppedAdaptiveHops,
            Optional<IntFunction<HopRouting>> byVcs) {
        super(definitionOf(topology, routing, tables, usualChoices));
        this.topology = topology;
        this.byVcs = byVcs;
        this.tables = tables;
        this.usualChoices = usualChoices;
        this.droppedAdaptiveHops = droppedAdaptiveHops;
        unit = routing.unit();
        name = byVcs.isPresent() ? "up and down" : nameOf(routing.getClass());
        classes = routing.classes();
        choices = routing.choices();
        turns = new Turns(topology, tables, classes);
    }

    private static String nameOf(Class<?> type) {
        if (type.getName().startsWith("weft.routing.")) {
            return "minimal";
        }
        return type.isHidden() || type.isAnonymousClass()
                ? "the network's own"
                : type.getName().replaceFirst(".*\\.", "").replace('$', '.');
    }

    private static Record definitionOf(Topology topology, Routing routing, RouteTables tables, int[] usualChoices) {
        Fingerprint fingerprint = new Fingerprint(topology);
        tables.addTo(fingerprint);
        fingerprint.add(usualChoices);
        return new Tables(
                topology.name(),
                routing.classes(),
                routing.choices(),
                routing.unit().map(logic -> logic.getClass().getName()),
                fingerprint.text());
    }

    /**
     * Tabulates a routing. The tables avoid the faults where a hop has another candidate. A routing's own unit cannot, so its tables
     * ignore the faults.
     *
     * @throws IllegalArgumentException if a route loops, leaves by a missing port or never arrives, or if the routing's unit
     *     differs from it; the message names the pair of nodes
     */
    public static TabulatedRouting of(Topology topology, Routing routing, Faults faults) {
        return of(topology, routing, faults, Optional.empty());
    }

    /** Tabulates a routing that was laid round these faults, and that is one of several for different numbers of channels. */
    static TabulatedRouting avoiding(Topology topology, Routing routing, Faults faults, IntFunction<HopRouting> byVcs) {
        return of(topology, routing, faults, Optional.of(byVcs));
    }

    private static TabulatedRouting of(
            Topology topology, Routing routing, Faults faults, Optional<IntFunction<HopRouting>> byVcs) {
        require("classes()", routing.classes(), 1, RouteTables.MAX_CLASSES);
        require("choices()", routing.choices(), 1, RouteTables.MAX_STATES);
        requireRoom(topology, routing.choices());
        int[] usualChoices =
                IntStream.range(0, topology.nodes()).map(routing::usualChoice).toArray();
        Arrays.stream(usualChoices).forEach(choice -> require("usualChoice()", choice, 0, routing.choices() - 1));
        List<RouteTables.Column> columns = new ArrayList<>();
        boolean dropped = false;
        for (int destination = 0; destination < topology.nodes(); destination++) {
            Tabulator tabulator = new Tabulator(
                    topology,
                    routing,
                    routing.unit().isPresent() ? Faults.NONE : faults,
                    byVcs.isPresent(),
                    destination);
            RouteTables.Column column = tabulator.run();
            requireRoom(topology, column.states() * column.candidates());
            columns.add(column);
            dropped |= tabulator.droppedAdaptiveHops();
        }
        TabulatedRouting tabulated =
                new TabulatedRouting(topology, routing, new RouteTables(columns), usualChoices, dropped, byVcs);
        tabulated.unit.ifPresent(logic -> UnitCheck.run(tabulated, logic));
        return tabulated;
    }

    private static void require(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "a routing's " + what + " must be from " + least + " to " + most + ", but is " + value);
        }
    }

    /** Refuses a network whose tables would be too large, with so many slots for each router and destination. */
    public static void requireRoom(Graph topology, int slots) {
        long entries = (long) topology.routers() * topology.nodes() * slots;
        if (entries > RouteTables.MAX_ENTRIES) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "the routing tables of %s would have %,d entries, for %,d routers and %,d destinations, but the limit is %,d",
                    topology.name(),
                    entries,
                    topology.routers(),
                    topology.nodes(),
                    RouteTables.MAX_ENTRIES));
        }
    }

    @Override
    public Topology topology() {
        return topology;
    }

    /** The states are those of the tables. */
    @Override
    public List<Hop> next(int router, long state, int destination) {
        List<Hop> entry = tables.entry(router, (int) state, destination);
        return entry.isEmpty() || entry.get(0).port() < topology.ports() ? entry : List.of();
    }

    @Override
    public int classes() {
        return classes;
    }

    @Override
    public int choices() {
        return choices;
    }

    @Override
    public int usualChoice(int source) {
        return usualChoices[source];
    }

    @Override
    public Optional<RouteLogic> unit() {
        return unit;
    }

    @Override
    public Optional<RouteTables> tables() {
        return unit.isPresent() ? Optional.empty() : Optional.of(tables);
    }

    @Override
    public HopRouting fittedTo(int vcs) {
        return byVcs.map(family -> family.apply(vcs)).orElse(this);
    }

    @Override
    public boolean isDeterminate() {
        return tables.candidates() == 1;
    }

    @Override
    public boolean connects(int source, int destination, int choice) {
        return !tables.entry(topology.routerOf(source), choice, destination).isEmpty();
    }

    @Override
    public boolean mayTurn(int inPort, int outPort) {
        return turns.exists(inPort, outPort);
    }

    @Override
    public void walkRepresentatives(Supplier<Hops> visitors) {
        turns.walk(visitors);
    }

    @Override
    public Optional<String> inWords() {
        return Optional.of(name + ", in " + classes + (classes == 1 ? " class" : " classes")
                + (unit.isPresent()
                        ? ", by its own unit"
                        : String.format(Locale.ROOT, ", by a table of %,d entries in each router", tables.depth())));
    }

    /** The routes that are laid anew for each number of channels need only one. */
    @Override
    public boolean suitsAnyVcs() {
        return byVcs.isPresent();
    }

    @Override
    public boolean isLaidRoundFaults() {
        return byVcs.isPresent();
    }

    @Override
    public boolean representsExactly() {
        return true;
    }

    @Override
    public List<String> warnings() {
        return droppedAdaptiveHops
                ? List.of(
                        "the routing has escapes beside other candidates. Weft's router does not adapt to load, so it takes only the escapes")
                : List.of();
    }
}
