package weft.network;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;
import weft.chip.router.RouterParams;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.cosim.Verdict;
import weft.cosim.replay.Replay;
import weft.export.RtlFolder;
import weft.export.Target;
import weft.export.Unit;
import weft.fabric.Chips;
import weft.fabric.OwnChips;
import weft.fabric.Routers;
import weft.routing.HopRouting;
import weft.routing.RankedRouting;
import weft.routing.TabulatedRouting;
import weft.setup.NetworkDesign;
import weft.spi.Chip;
import weft.spi.Graph;
import weft.spi.Routing;
import weft.study.Progress;
import weft.study.Studies;
import weft.topology.Faults;
import weft.topology.ListedGraph;
import weft.topology.Topology;
import weft.traffic.TrafficPattern;
import weft.twin.array.ArrayEngine;

/**
 * A graph, its routing and its chips, as in {@code Network.of(myGraph).withRouting(myRouting).simulate(Traffic.of("uniform", 0.2))}.
 * Immutable.
 *
 * <p>A part that does not fit gives an {@link IllegalArgumentException} that names the cause. A network whose routes can deadlock
 * gives a {@link weft.error.RunFailedException} with the cycle, as soon as it is to be built.
 */
@CheckReturnValue
public final class Network {
    private static final int TESTBENCH_CYCLES = 300;
    private static final long SEED = 1;

    private final Topology topology;

    /** The routes round some faults. Each result is kept, since tables take time. */
    private final Function<Faults, HopRouting> routing;

    /** The router's parameters but for its routing, unless they are the defaults. */
    private final Optional<RouterParams> router;

    private final Optional<OwnChips> chip;
    private final Studies studies = new Studies();

    private Network(
            Topology topology,
            Function<Faults, HopRouting> routing,
            Optional<RouterParams> router,
            Optional<OwnChips> chip) {
        this.topology = topology;
        this.routing = routing;
        this.router = router;
        this.chip = chip;
    }

    /**
     * Weft's router on your graph. Until you give a routing, the routes come from tables that cannot deadlock, and that are shortest
     * if the router has enough virtual channels.
     */
    public static Network of(Graph graph) {
        Topology topology = ListedGraph.of(graph);
        return new Network(
                topology,
                kept(faults -> RankedRouting.tabulated(topology, faults, HopRouting.USUAL_VCS)),
                Optional.empty(),
                Optional.empty());
    }

    /** One of Weft's topologies with its own routing, as in {@code Network.of(RouterParams.torus(8, 8))}. */
    public static Network of(RouterParams router) {
        return new Network(
                router.routing().topology(), faults -> router.routing(), Optional.of(router), Optional.empty());
    }

    private static Function<Faults, HopRouting> kept(Function<Faults, HopRouting> routing) {
        Map<Faults, HopRouting> known = new ConcurrentHashMap<>();
        return faults -> known.computeIfAbsent(faults, routing);
    }

    public Graph graph() {
        return topology;
    }

    /** The same routers with your routing. This follows every route, and checks the routing's unit if it has one. */
    public Network withRouting(Routing other) {
        requireRouters("a routing");
        Network routed =
                new Network(topology, kept(faults -> TabulatedRouting.of(topology, other, faults)), router, chip);
        requireNonNull(routed.routing.apply(Faults.NONE));
        return routed;
    }

    /** The same network with other parameters for Weft's router, as in {@code withRouter(router -> router.withVcs(2))}. */
    public Network withRouter(UnaryOperator<RouterParams> change) {
        requireRouters("parameters for Weft's router");
        RouterParams changed = change.apply(router(Faults.NONE));
        if (!changed.routing().topology().equals(topology)) {
            throw new IllegalArgumentException(
                    "withRouter must change the parameters that it is given, but returns some for "
                            + changed.routing().topology().name());
        }
        return new Network(topology, routing, Optional.of(changed), chip);
    }

    /**
     * The same graph with your chip in place of Weft's router and its routing. The chip routes by itself, so Weft cannot prove it free
     * of deadlock.
     *
     * @param chips makes a new component at each call, always with the same parameters
     */
    public Network withChip(Supplier<Chip> chips) {
        return new Network(topology, routing, Optional.empty(), Optional.of(new OwnChips(topology, chips)));
    }

    private void requireRouters(String what) {
        if (chip.isPresent()) {
            throw new IllegalArgumentException(
                    "this network has a chip of its own, which routes by itself, so it cannot take " + what);
        }
    }

    /** Runs traffic on the twin until the network is steady and the mean latency is known to about 2%, as {@code weft simulate} does. */
    public Result simulate(Traffic traffic) {
        NetworkDesign design = design(traffic);
        return new Result(studies.of(design).run(design, traffic.plan(), Progress.NONE, Optional.empty()));
    }

    /** The highest load that every sender of a pattern sustains, as {@code weft saturate} finds it. The traffic's own load plays no part. */
    public double saturationLoad(Traffic traffic) {
        NetworkDesign design = design(traffic);
        return studies.of(design)
                .saturation(design, traffic.plan(), Progress.NONE)
                .saturationLoad();
    }

    /**
     * Writes the folder that {@code weft generate} does: the Verilog, a self-checking testbench and the files for an FPGA project.
     *
     * @return the name of the top module
     */
    @CanIgnoreReturnValue
    public String generate(Path folder) {
        return RtlFolder.write(target(Target.Purpose.WRITING, TESTBENCH_CYCLES, List.of(ArrayEngine.LAZY)), folder)
                .top();
    }

    /**
     * Compares the twin with the Verilog on every port and link, under random traffic and back-pressure, as {@code weft cosim} does.
     * A simulator that is missing or fails gives a {@link weft.error.ToolException}, never a match.
     */
    public Verdict cosim(Simulator simulator) {
        return Cosim.compare(
                target(Target.Purpose.SIMULATING, Replay.DEFAULT_CYCLES, List.of(ArrayEngine.values()))
                        .subject(),
                simulator);
    }

    private Target target(Target.Purpose purpose, int cycles, List<ArrayEngine> engines) {
        return Target.of(
                design(Traffic.of(TrafficPattern.UNIFORM.label(), 1)), Unit.NETWORK, purpose, cycles, SEED, engines);
    }

    private NetworkDesign design(Traffic traffic) {
        Chips chips = ownChips().orElseGet(() -> new Routers(router(Faults.NONE)));
        return NetworkDesign.of(chips, traffic.on(chips));
    }

    @API(status = API.Status.INTERNAL)
    public Topology topology() {
        return topology;
    }

    @API(status = API.Status.INTERNAL)
    public Optional<Chips> ownChips() {
        return chip.map(Chips.class::cast);
    }

    /** The parameters of Weft's router, with its routes round some faults. */
    @API(status = API.Status.INTERNAL)
    public RouterParams router(Faults faults) {
        HopRouting routes = routing.apply(faults);
        return router.map(params -> params.withRouting(routes)).orElseGet(() -> RouterParams.defaults(routes));
    }
}
