package weft.network;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.router.RouterParams;
import weft.cli.Weft;
import weft.design.Designs;
import weft.design.RandomNetwork;
import weft.drive.Script;
import weft.fabric.Fabric;
import weft.fabric.Routers;
import weft.routing.ChannelPlan;
import weft.routing.DeadlockProof;
import weft.routing.HopRouting;
import weft.routing.RankedRouting;
import weft.routing.Routes;
import weft.setup.NetworkDesign;
import weft.spi.Graph;
import weft.spi.Hop;
import weft.topology.Faults;
import weft.topology.ListedGraph;
import weft.topology.Topology;
import weft.traffic.Packet;

/** Graphs with parallel links, links of several latencies, and routers with many nodes or none. */
class AnyGraphTest {
    private static final String RANDOM = Designs.file("random.toml");

    @TempDir
    Path folder;

    private static NetworkDesign design(String overrides) {
        return Designs.network(RANDOM, List.of(overrides.split(" ")));
    }

    private static JsonObject json(String command, String more) {
        return Weft.json(command, Path.of(RANDOM), more);
    }

    /** Sends one packet between each two nodes, far apart in time, and gives the latency of each. */
    private static Map<Packet, Long> latenciesAlone(NetworkDesign design) {
        Script script = new Script(design.build());
        int nodes = design.topology().nodes();
        IntStream.range(0, nodes * nodes).forEach(pair -> script.send(pair / nodes, pair % nodes, 2, 1000L * pair));
        script.run();
        script.arrivals.replaceAll((packet, arrival) -> arrival - packet.created);
        return script.arrivals;
    }

    @Test
    void aPacketAloneTakesTheLatencyOfEachLinkOnItsWay() {
        NetworkDesign design = design("network.link_latency=2 network.params.latencies=4");
        Topology graph = design.topology();
        assertThat(graph.seats()).isGreaterThan(1);
        assertThat(IntStream.range(0, graph.routers())).anyMatch(router -> graph.nodeAt(router, 0) == Graph.NONE);
        assertThat(design.build().assembly().arrays()).hasSizeGreaterThan(2);

        assertThat(latenciesAlone(design)).hasSize(25).allSatisfy((packet, latency) -> {
            long[] expected = {packet.flits + 3};
            design.chips()
                    .paths()
                    .walk(
                            packet.source,
                            packet.destination,
                            0,
                            (router, port, vcClass, next) -> expected[0] += 2 + 2 + graph.extraLatency(router, port));
            assertThat(latency).isEqualTo(expected[0]);
        });
    }

    /** A line of three routers with two links between neighbours. The last link may be longer than the others. */
    private record Line(int extra, int lastExtra) implements Graph {
        @Override
        public int routers() {
            return 3;
        }

        @Override
        public int ports() {
            return 4;
        }

        @Override
        public int neighbour(int router, int port) {
            int other = router + (port < 2 ? 1 : -1);
            return other < routers() ? other : NONE;
        }

        @Override
        public int extraLatency(int router, int port) {
            return router + neighbour(router, port) == 3 && port % 2 == 1 ? lastExtra : extra;
        }
    }

    /** Credits are delayed as flits are, so short buffers throttle a link in the same way wherever its registers stand. */
    @Test
    void aCableTimesAStreamAsTheRoutersOwnRegistersDo() {
        Function<Line, Long> finish = line -> {
            RouterParams router = Network.of(line)
                    .withRouting((at, state, destination) ->
                            at == destination ? List.of() : List.of(new Hop(at < destination ? 0 : 2, 0, 0)))
                    .router(Faults.NONE);
            Fabric fabric = Fabric.of(new Routers(router.withVcs(1).withBufferFlits(3)), Faults.NONE);
            assertThat(fabric.assembly().arrays().size() > 1).isEqualTo(line.extra() != line.lastExtra());
            Script script = new Script(fabric);
            script.send(0, 2, 60, 0);
            return script.run();
        };
        assertThat(finish.apply(new Line(4, 5)))
                .isEqualTo(finish.apply(new Line(4, 4)))
                .isGreaterThan(finish.apply(new Line(0, 0)) + 100);
    }

    @Test
    void parallelLinksAreNamedByTheirPortsAndShareTheLoad() {
        Topology line = Network.of(new Line(0, 0)).topology();
        Faults one = Faults.of(line, Set.of(), Set.of(new Faults.End(0, 1)));
        assertThat(line.links()).isEqualTo(4);
        assertThat(one.workingLinks(line)).isEqualTo(3);
        assertThat(one.neighbour(line, 1, 3)).isEqualTo(Graph.NONE);
        assertThat(one.neighbour(line, 1, 2)).isZero();

        HopRouting routes = RankedRouting.tabulated(line, Faults.NONE, 1);
        assertThat(Stream.of(1, 2)
                        .map(destination ->
                                routes.next(0, 0, destination).get(0).port()))
                .containsExactlyInAnyOrder(0, 1);
    }

    /** The distances come from another algorithm, and the proof from the tables alone. */
    @Test
    void theDefaultTablesReachAllThatIsConnectedAndCannotDeadlock() {
        for (int seed = 0; seed < 60; seed++) {
            Graph graph = new RandomNetwork(seed, 2 + seed % 23, 3 + seed % 3, 1 + seed * 7 % 30, 0, false).graph();
            Topology topology = ListedGraph.of(graph);
            int[][] distances = RandomNetwork.distances(graph);
            for (int vcs : new int[] {1, 2, 8}) {
                HopRouting routing = RankedRouting.tabulated(topology, Faults.NONE, vcs);
                Routes routes = new Routes(routing, Faults.NONE);
                assertThat(DeadlockProof.of(routing, new ChannelPlan(vcs, routing.classes()), Faults.NONE)
                                .cycle())
                        .isEmpty();
                for (int pair = 0; pair < graph.nodes() * graph.nodes(); pair++) {
                    int source = pair / graph.nodes();
                    int destination = pair % graph.nodes();
                    int shortest = distances[graph.routerOf(source)][graph.routerOf(destination)];
                    assertThat(routes.hops(source, destination, 0))
                            .as("seed %d", seed)
                            .isBetween(shortest, vcs == 8 ? shortest : graph.routers() * vcs);
                }
            }
        }
    }

    @Test
    void aNodeMayFailWhileItsRouterForwards() {
        JsonObject whole = json("describe", "--set network.params.routers=6");
        JsonObject damaged = json("describe", "--set network.params.routers=6 network.failed_nodes=[2]");
        assertThat(damaged.get("links")).isEqualTo(whole.get("links"));
        assertThat(damaged.get("unreachable_pairs").getAsInt()).isZero();
        assertThat(json(
                                "simulate",
                                "--set network.params.routers=6 network.failed_nodes=[2] traffic.pattern=all-to-all")
                        .getAsJsonArray("messages"))
                .hasSize(4 * 3);
    }

    @Test
    void everyNodeOfARouterCanHaveANic() {
        JsonObject run = json(
                "simulate",
                "--set nic.buffers=2 nic.host_latency=5 traffic.pattern=all-to-all traffic.message_bytes=40");
        assertThat(run.get("messages_delivered").getAsInt()).isEqualTo(5 * 4);
        assertThat(run.get("mean_hops").getAsDouble())
                .isCloseTo(
                        json("describe", "--set router.vcs=2")
                                .get("mean_route_hops")
                                .getAsDouble(),
                        within(1e-9));
    }

    @Test
    void thePredictorIsExactForAMessageAloneAndCloseForACrowd() throws IOException {
        Files.writeString(
                folder.resolve("alone.csv"),
                "source,destination,bytes,start\n"
                        + IntStream.range(0, 25)
                                .mapToObj(pair -> pair / 5 + "," + pair % 5 + ",64," + 1000 * pair + "\n")
                                .collect(joining()));
        JsonObject alone = Weft.json(
                "predict",
                Path.of(RANDOM),
                "--set router.buffer_flits=16 --check --messages",
                folder.resolve("alone.csv"));
        assertThat(alone.getAsJsonArray("messages"))
                .hasSize(25)
                .allSatisfy(message -> assertThat(message.getAsJsonObject().get("finish"))
                        .isEqualTo(message.getAsJsonObject().get("simulated_finish")));

        JsonObject crowd = json(
                "predict",
                "--check --set router.buffer_flits=16 traffic.pattern=all-to-all traffic.message_bytes=2048");
        assertThat(crowd.get("finish_cycle").getAsDouble())
                .isCloseTo(
                        crowd.getAsJsonObject("check")
                                .get("simulated_finish_cycle")
                                .getAsDouble(),
                        withinPercentage(20));
    }

    @Tag("tools")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--set router.flit_bits=8 network.failed_nodes=[1]",
                "--unit chip --set network.params.spray=true router.flit_bits=8"
            })
    void itsVerilogMatchesTheTwin(String more) {
        assertThat(json("cosim", more + " --simulator icarus --cycles 300")
                        .get("packets_delivered")
                        .getAsInt())
                .isPositive();
    }

    @Tag("campaign")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--set nic.buffers=2 nic.seats=1 router.vcs=1",
                "--unit prototype --set router.flit_bits=16 network.params.spray=true"
            })
    void soDoItsNicsAndItsPrototype(String more) {
        assertThat(json("cosim", more + " --cycles 300")
                        .get("packets_delivered")
                        .getAsInt())
                .isPositive();
    }
}
