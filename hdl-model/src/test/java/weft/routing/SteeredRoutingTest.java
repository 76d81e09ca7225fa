package weft.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.routing.DeadlockProof.Channel;
import weft.routing.shapes.Dragonfly;
import weft.routing.shapes.HyperX;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.spi.Hop;
import weft.spi.RouteLogic;
import weft.topology.Faults;
import weft.topology.Grid;
import weft.topology.ListedGraph;
import weft.topology.ShortestPaths;
import weft.topology.Topology;

/** The relations of the adaptive routings and of the detours, against searches of the graph. */
class SteeredRoutingTest {
    /** A grid's ways and its escape for a new packet, as the hardware finds them. */
    private static final class Bench extends Component<Bench.Params> {
        record Params(HopRouting routing) {}

        private final RouteLogic logic = params.routing().unit().orElseThrow();
        private final Topology topology = params.routing().topology();
        final UInt address = input(logic.address());
        final UInt destination = input(UInt.below(topology.nodes()));
        final UInt ways = output(UInt.bits(topology.ports()));
        final RouteLogic.Step escape = output(UnitCheck.stepOf(params.routing(), logic.route()));

        Bench(HopRouting routing) {
            super(new Params(routing));
        }

        @Override
        protected void build() {
            UInt route = logic.start(address, destination, Optional.empty());
            ways.set(params.routing().ways().flatMap(Ways::logic).orElseThrow().apply(address, route));
            escape.set(logic.step(address, route));
        }
    }

    static Stream<HopRouting> grids() {
        return Stream.of(
                        DimensionOrder.of(Grid.mesh(List.of(3, 1, 2, 4))),
                        DimensionOrder.of(Grid.torus(List.of(6, 5))),
                        DimensionOrder.of(Grid.torus(List.of(4, 2, 3))),
                        ConcentratedRouting.of(DimensionOrder.of(Grid.torus(List.of(8))), 3),
                        DimensionOrder.tofu(Grid.tofu(List.of(4, 2, 1), List.of(true, true, true))))
                .map(HopRouting::adaptive);
    }

    static Stream<HopRouting> legs() {
        Dragonfly dragonfly = new Dragonfly(3, 1, 2, 0);
        HyperX hyperX = new HyperX(Grid.mesh(List.of(3, 3)), 1);
        return Stream.of(
                DimensionOrder.of(Grid.torus(List.of(4, 5))),
                TabulatedRouting.of(ListedGraph.of(dragonfly), dragonfly, Faults.NONE),
                TabulatedRouting.of(ListedGraph.of(hyperX), hyperX, Faults.NONE));
    }

    static Stream<HopRouting> adaptive() {
        return Stream.concat(grids(), legs().map(HopRouting::adaptive));
    }

    @ParameterizedTest
    @MethodSource("adaptive")
    void theWaysAreAllTheShortestHopsAndDuatosConditionHolds(HopRouting routing) {
        Topology topology = routing.topology();
        ShortestPaths search = new ShortestPaths(topology, Faults.NONE);
        for (int destination = 0; destination < topology.nodes(); destination++) {
            int[] distances = search.from(topology.routerOf(destination));
            for (int router : IntStream.range(0, topology.routers()).toArray()) {
                List<Integer> nearer = IntStream.range(0, topology.ports())
                        .filter(port -> topology.neighbour(router, port) != Topology.NONE
                                && distances[topology.neighbour(router, port)] < distances[router])
                        .boxed()
                        .toList();
                List<Hop> hops = routing.next(router, 0, destination);
                assertThat(hops).filteredOn(hop -> !hop.escape()).map(Hop::port).containsExactlyElementsOf(nearer);
                assertThat(hops).filteredOn(Hop::escape).hasSize(nearer.isEmpty() ? 0 : 1);
            }
        }
        // A large grid is proved by its structure, which must agree with the proof over every route.
        ChannelPlan plan = ChannelPlan.of(routing, routing.classes());
        assertThat(DeadlockProof.of(routing, plan, Faults.NONE).cycle()).isEmpty();
        assertThat(DeadlockProof.byStructure(routing, plan).cycle()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("grids")
    void aGridsLogicEqualsItsRelation(HopRouting routing) {
        Topology topology = routing.topology();
        Bench bench = new Bench(routing);
        Simulation simulation = Simulation.start(bench, Engine.interpreter());
        for (int pair = 0; pair < topology.routers() * topology.nodes(); pair++) {
            int router = pair / topology.nodes();
            int destination = pair % topology.nodes();
            simulation.poke(bench.address, routing.unit().orElseThrow().addressOf(router));
            simulation.poke(bench.destination, destination);
            List<Hop> hops = routing.next(router, 0, destination);
            assertThat(simulation.peek(bench.ways))
                    .isEqualTo(hops.stream()
                            .filter(hop -> !hop.escape())
                            .mapToLong(hop -> 1L << hop.port())
                            .sum());
            Hop found = new Hop(
                    (int) simulation.peek(bench.escape.port()), (int) simulation.peek(bench.escape.vcClass()), 0, true);
            if (hops.isEmpty()) {
                assertThat(found.port()).isEqualTo(topology.ports() + topology.seatOf(destination));
            } else {
                assertThat(hops).contains(found);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("legs")
    void noDetourClosesACycleAndTheMeanLengthIsThatOfBothLegs(HopRouting leg) {
        Topology topology = leg.topology();
        HopRouting valiant = new DetourRouting(leg, false);
        HopRouting ugal = new DetourRouting(leg, true);
        Map<Channel, Set<Channel>> waitsFor = new HashMap<>();
        for (int pair = 0; pair < topology.nodes() * topology.nodes(); pair++) {
            int source = pair / topology.nodes();
            int destination = pair % topology.nodes();
            int first = topology.routerOf(source);
            ugal.next(first, 0, destination).forEach(hop -> follow(ugal, first, hop, destination, waitsFor));
            double links = valiant.next(first, 0, destination).stream()
                    .mapToInt(hop -> follow(valiant, first, hop, destination, waitsFor))
                    .sum();
            assertThat(valiant.length(source, destination, 0)).isCloseTo(links / topology.nodes(), within(1e-9));
        }
        assertThat(DeadlockProof.of(waitsFor, "every detour").cycle()).isEmpty();
    }

    /** Notes the dependencies of the route that starts with a hop, and returns its length. */
    @CanIgnoreReturnValue
    private static int follow(
            HopRouting routing, int first, Hop start, int destination, Map<Channel, Set<Channel>> waitsFor) {
        List<Channel> route = new ArrayList<>();
        int router = first;
        for (List<Hop> next = List.of(start); !next.isEmpty(); ) {
            Hop hop = next.get(0);
            route.add(new Channel(router, hop.port(), hop.vcClass()));
            router = routing.topology().neighbour(router, hop.port());
            next = routing.next(router, hop.state(), destination);
        }
        assertThat(router).isEqualTo(routing.topology().routerOf(destination));
        for (int hop = 1; hop < route.size(); hop++) {
            waitsFor.computeIfAbsent(route.get(hop - 1), held -> new HashSet<>())
                    .add(route.get(hop));
        }
        return route.size();
    }
}
