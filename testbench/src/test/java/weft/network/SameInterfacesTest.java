package weft.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import weft.chip.nic.Nic;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.design.BuiltIn;
import weft.design.Designs;
import weft.drive.Script;
import weft.fabric.Chips;
import weft.fabric.Fabric;
import weft.fabric.Floorplan;
import weft.fabric.Routers;
import weft.files.Spelling;
import weft.setup.NetworkDesign;
import weft.spi.Chip;
import weft.spi.Graph;
import weft.spi.Pattern;
import weft.spi.Routing;
import weft.topology.Faults;
import weft.topology.ListedGraph;
import weft.traffic.Packet;
import weft.traffic.TrafficPattern;
import weft.twin.array.ArrayEngine;

/**
 * Weft's own topologies, routings, patterns and router go through the door that a user's do. Each is hidden behind a proxy that has only
 * the public interface, and must then give the same cycles as when Weft knows what it is.
 */
class SameInterfacesTest {
    static Stream<Named<RouterParams>> routers() {
        return Stream.of(
                        RouterParams.mesh(3, 2),
                        RouterParams.torus(5, 4).withVcs(2),
                        RouterParams.hypercube(8).withVcs(1),
                        RouterParams.tofu(1, 1, 1).withVcs(2),
                        RouterParams.ibt(List.of(4, 4), List.of(2)),
                        RouterParams.metacube(1, 2).withVcs(2))
                .map(router -> Named.of(
                        router.routing().topology().name(),
                        router.withFlitBits(16).withBufferFlits(2)));
    }

    /** An object that has nothing of another but one interface. The methods in the map give their own answers. */
    private static <T> T only(Class<T> face, T behind, Map<String, Object> answers) {
        return face.cast(Proxy.newProxyInstance(
                face.getClassLoader(),
                new Class<?>[] {face},
                (proxy, method, arguments) -> answers.containsKey(method.getName())
                        ? answers.get(method.getName())
                        : method.invoke(behind, arguments)));
    }

    /** The cycle in which each of some random packets arrives, in a crowded network. */
    private static List<Long> arrivals(Chips chips) {
        Script script = new Script(Fabric.of(chips, Faults.NONE));
        SplittableRandom random = new SplittableRandom(1);
        int nodes = chips.paths().topology().nodes();
        List<Packet> packets = IntStream.range(0, 12 * nodes)
                .mapToObj(packet -> script.send(random.nextInt(nodes), random.nextInt(nodes), 1 + random.nextInt(4), 0))
                .toList();
        script.runOn(ArrayEngine.LAZY);
        return packets.stream().map(script.arrivals::get).toList();
    }

    private static Chips asAUsers(RouterParams router, Map<String, Object> answers) {
        Network network = Network.of(only(Graph.class, router.routing().topology(), Map.of()))
                .withRouting(only(Routing.class, router.routing(), answers));
        assertThat(network.topology()).isInstanceOf(ListedGraph.class);
        return new Routers(router.withRouting(network.router(Faults.NONE).routing()));
    }

    @ParameterizedTest
    @MethodSource("routers")
    void aRoutingGivesTheSameCyclesWithItsUnitAndFromTables(RouterParams router) {
        List<Long> expected = arrivals(new Routers(router));
        Chips tabulated = asAUsers(router, Map.of("unit", Optional.empty()));

        assertThat(tabulated.floorplan(Faults.NONE).kinds().get(0).chip().get().tables())
                .hasSize(1);
        assertThat(arrivals(tabulated)).isEqualTo(expected);
        assertThat(arrivals(asAUsers(router, Map.of()))).isEqualTo(expected);
    }

    @Test
    void theRouterGivesTheSameCyclesAsAUsersChip() {
        RouterParams router = RouterParams.torus(4, 3).withVcs(2).withFlitBits(16);
        Network network = Network.of(only(Graph.class, router.routing().topology(), Map.of()))
                .withChip(() -> new Router(router));

        assertThat(arrivals(network.ownChips().orElseThrow())).isEqualTo(arrivals(new Routers(router)));
    }

    /** The floorplan can wire nothing but chips, so whatever it holds answers the public interface. */
    @ParameterizedTest
    @EnumSource(BuiltIn.class)
    void everyBuiltInDesignIsAGraphOfChips(BuiltIn name) {
        NetworkDesign design = Designs.network(Spelling.of(name), List.of());
        Floorplan plan = design.chips().floorplan(Faults.NONE);
        Graph graph = plan.topology();

        assertThat(plan.kinds().get(plan.routers()).chip().get().links()).hasSize(graph.ports());
        assertThat(plan.kinds().get(0).chip().get().terminals())
                .hasSize(plan.seats() * design.chips().streams());
        design.nic()
                .ifPresent(nic -> assertThat(((Chip) new Nic(nic.params())).terminals())
                        .hasSize(design.chips().virtualNetworks()));
    }

    @Test
    void aPatternGivesTheSameFiguresAsAUsers() {
        Network mesh = Network.of(RouterParams.mesh(2, 2).withVcs(1));
        Pattern transpose = TrafficPattern.TRANSPOSE.on(mesh.topology(), List.of(), 0);

        assertThat(mesh.simulate(Traffic.of(only(Pattern.class, transpose, Map.of()), 0.3)))
                .usingRecursiveComparison()
                .isEqualTo(mesh.simulate(Traffic.of("transpose", 0.3)));
    }
}
