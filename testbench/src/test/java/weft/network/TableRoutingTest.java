package weft.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;
import weft.design.Designs;
import weft.routing.Routes;
import weft.setup.NetworkDesign;
import weft.topology.Topology;

/** {@code router.routing = "table"}, and links that fail at random. */
class TableRoutingTest {
    private static final int QUICK_GRAPHS = 4;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "slim-fly --set network.concentration=1",
                "torus --set network.shape=6x6x6 network.failed_link_share=0.05",
                "torus --set network.shape=16x16 network.failed_link_share=0.02"
            })
    void twoClassesAreWithinTwoPercentOfShortestAndOneIsNot(String design) {
        JsonObject two = Weft.json("describe", design, "router.routing=table router.vcs=2");
        JsonObject one = Weft.json("describe", design, "router.routing=table router.vcs=1");

        assertThat(two.get("route_excess").getAsDouble()).isLessThan(0.02);
        assertThat(one.get("route_excess").getAsDouble()).isGreaterThan(0.02);
        assertThat(List.of(one, two)).allSatisfy(found -> {
            assertThat(found.get("unreachable_pairs").getAsInt()).isZero();
            assertThat(found.get("deadlock_free").getAsBoolean()).isTrue();
        });
    }

    /** Perfect balance would give the mesh 0.5, and the others 1. */
    @Test
    void theRoutesAreBalancedOverEqualPaths() {
        assertThat(limit("mesh --set network.shape=8x8")).isGreaterThan(0.47);
        assertThat(limit("torus --set network.shape=8x8")).isGreaterThan(0.85);
        assertThat(limit("clos --set network.shape=4x3")).isGreaterThan(0.95);
    }

    private static double limit(String design) {
        return Weft.json("describe", design, "router.routing=table")
                .get("channel_load_limit")
                .getAsDouble();
    }

    /** So many links fail that the network falls into parts, which this test finds by merging labels. */
    @Test
    void exactlyThePairsThatTheGraphConnectsHaveARoute() {
        long cutOff = 0;
        for (int seed = 0; seed < 20; seed++) {
            NetworkDesign design = Designs.network(
                    "torus",
                    List.of(
                            "network.shape=5x4",
                            "router.routing=table",
                            "router.vcs=" + (1 + seed % 3),
                            "network.failed_link_share=0.5",
                            "network.fault_seed=" + seed));
            Topology torus = design.topology();
            int[] part = IntStream.range(0, 20).toArray();
            for (int step = 0; step < 20 * 20 * 4; step++) {
                int router = step / 4 % 20;
                int next = design.faults().neighbour(torus, router, step % 4);
                part[router] = next == Topology.NONE ? part[router] : Math.min(part[router], part[next]);
            }

            assertThat(design.faults().workingLinks(torus)).isEqualTo(20);
            for (int pair = 0; pair < 20 * 20; pair++) {
                boolean connected = part[pair / 20] == part[pair % 20];
                assertThat(design.routes().choice(pair / 20, pair % 20) != Routes.NONE)
                        .as("seed %d", seed)
                        .isEqualTo(connected);
                cutOff += connected ? 0 : 1;
            }
        }
        assertThat(cutOff).isPositive();
    }

    @Test
    void tablesThatCannotFitAreRefusedBeforeAnyRouteIsLaid() {
        Weft.run("describe torus --set network.shape=64x64 router.routing=table")
                .refused(2, "83,886,080 entries", "limit");
    }

    @Test
    void describeNamesTheCureForPairsWithoutAPath() {
        assertThat(Weft.run("describe dragonfly --set network.failed_link_share=0.1")
                        .out())
                .contains("router.routing = \"table\"");
        assertThat(Weft.run("describe dragonfly --set network.failed_link_share=0.001")
                        .err())
                .contains("rounds to none of the 90 links");
    }

    @Test
    void theSeedPicksTheFailedLinks() {
        String command = "describe torus --set network.failed_link_share=0.1 network.fault_seed=";

        assertThat(Weft.json(command + 3).getAsJsonArray("failed_links"))
                .hasSize(13)
                .isEqualTo(Weft.json(command + 3).get("failed_links"))
                .isNotEqualTo(Weft.json(command + 4).get("failed_links"));
    }

    /** On a ring of 5, the pairs 0-1, 4-1 and 0-2 had their only shortest path on the failed link. */
    @Test
    void thePairsThatAFaultMovesApartAreDetoured() {
        assertThat(Weft.json("describe torus --set network.shape=5 router.routing=table network.failed_links=[[0,1]]")
                        .get("detoured_pairs")
                        .getAsInt())
                .isEqualTo(6);
    }

    static IntStream quickSeeds() {
        return IntStream.range(0, QUICK_GRAPHS);
    }

    /** {@code -Dweft.graphs=200} runs more. */
    static IntStream furtherSeeds() {
        return IntStream.range(QUICK_GRAPHS, Integer.getInteger("weft.graphs", 24));
    }

    /** A random tree with further links, some of them parallel. */
    @ParameterizedTest
    @MethodSource("quickSeeds")
    void aRandomGraphIsProvedDeliversAndIsPredicted(int seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int routers = random.nextInt(2, 21);
        StringBuilder links = new StringBuilder();
        for (int link = 1, end = routers + random.nextInt(routers); link < end; link++) {
            int router = link < routers ? link : random.nextInt(1, routers);
            links.append(random.nextInt(Math.max(0, router - 6), router))
                    .append(' ')
                    .append(router)
                    .append('\n');
        }
        Files.writeString(folder.resolve("links"), links);
        Path design = Files.writeString(
                folder.resolve("graph.toml"),
                "[network]\ntopology = 'graph'\nfile = 'links'\n[router]\nvcs = " + (1 + seed % 4));

        JsonObject found = Weft.json("describe", design);
        JsonObject overload = Weft.json(
                "simulate",
                design,
                "--set traffic.load=1 traffic.packet_flits=9 router.buffer_flits=2 --warmup 0 --cycles 300");
        JsonObject predicted = Weft.json("predict", design, "--set traffic.pattern=all-to-all");

        assertThat(found.get("deadlock_free").getAsBoolean()).isTrue();
        assertThat(found.get("unreachable_pairs").getAsInt()).isZero();
        assertThat(overload.get("packets_delivered").getAsInt())
                .isPositive()
                .isEqualTo(overload.get("packets_sent").getAsInt());
        assertThat(predicted.getAsJsonArray("messages")).hasSize(routers * (routers - 1));
        // Each node sends 32 flits to each other one, and at most one flit a cycle.
        assertThat(predicted.get("finish_cycle").getAsInt()).isGreaterThan(32 * (routers - 1));
    }

    @Tag("campaign")
    @ParameterizedTest
    @MethodSource("furtherSeeds")
    void soAreManyMore(int seed) throws IOException {
        aRandomGraphIsProvedDeliversAndIsPredicted(seed);
    }

    /** Near senders get more through than far ones, so the packets that arrive in the window have shorter routes than those of the drain. */
    @Test
    void hopsAreThoseOfTheMeasuredPackets() {
        JsonObject run =
                Weft.json("simulate mesh --set network.shape=4x4 traffic.load=1 traffic.pattern=hotspot --cycles 500");

        assertThat(run.get("mean_hops").getAsDouble()).isCloseTo(1.33, within(0.1));
    }
}
