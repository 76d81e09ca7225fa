package weft.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;
import weft.design.Designs;
import weft.setup.NetworkDesign;
import weft.topology.Topology;

/** Dragonfly, HyperX, Slim Fly and Clos, and several nodes on each router of a grid. */
class ShapesTest {
    private static double number(JsonObject json, String field) {
        return json.get(field).getAsDouble();
    }

    /** The dragonflies' and the Slim Fly's distances come from another program; the rest can be counted by hand. */
    @ParameterizedTest
    @CsvSource({
        "dragonfly --set network.shape=4x2 network.concentration=2, 72, 36, 90, 7, 3, 2.3192",
        "dragonfly --set network.shape=8x4 network.concentration=4, 1056, 264, 1452, 15, 3, 2.6861",
        "slim-fly --set network.concentration=1, 50, 50, 175, 8, 2, 1.8571",
        "hyperx --set network.shape=3x4 network.concentration=1, 12, 12, 30, 6, 2, 1.5455",
        "clos --set network.shape=2x3, 8, 12, 16, 4, 4, 2.8571",
        "mesh --set network.shape=2x2 network.concentration=3, 12, 4, 4, 5, 2, 1.0909"
    })
    void describeGivesTheirSizes(
            String design, int nodes, int routers, int links, int radix, int diameter, double distance) {
        JsonObject found = Weft.json("describe", design);

        assertThat(List.of("nodes", "routers", "links", "radix", "diameter"))
                .map(field -> found.get(field).getAsInt())
                .containsExactly(nodes, routers, links, radix, diameter);
        assertThat(number(found, "mean_distance")).isCloseTo(distance, within(1e-4));
        assertThat(number(found, "route_excess")).isLessThan(design.startsWith("dragonfly") ? 0.01 : 1e-9);
        assertThat(found.get("buffer_bits").getAsLong()).isEqualTo((2L * links + nodes) * 4 * 8 * 64);
        assertThat(found.get("deadlock_free").getAsBoolean()).isTrue();
    }

    @Test
    void theDragonflysGlobalLinksStartWhereTheirIndexSays() {
        Topology dragonfly =
                Designs.network("dragonfly", List.of("network.shape=3x2")).topology();

        for (int from = 0; from < 7; from++) {
            for (int to = 0; to < from; to++) {
                assertThat(dragonfly.portsTo(from * 3 + to / 2, to * 3 + (from - 1) / 2))
                        .hasSize(1);
            }
        }
    }

    @Test
    void theLoadLimitIsThatOfTheBisection() {
        assertThat(number(Weft.json("describe mesh --set network.shape=8x8"), "channel_load_limit"))
                .isEqualTo(4.0 / 8);
        assertThat(number(
                        Weft.json("describe mesh --set network.shape=4x4 network.concentration=4"),
                        "channel_load_limit"))
                .isEqualTo(4.0 / 4 / 4);
        assertThat(number(Weft.json("describe clos --set network.shape=4x3"), "channel_load_limit"))
                .isEqualTo(1);
    }

    /** The eight nodes of a group share its one link to the next group. */
    @Test
    void nextGroupIsTheDragonflysWorstCase() {
        JsonObject run = Weft.json(
                "simulate dragonfly --warmup 1500 --cycles 1500 --set traffic.pattern=next-group traffic.load=0.3 network.global_latency=1");

        assertThat(number(run, "channel_load_limit")).isEqualTo(1.0 / 8);
        assertThat(number(run, "accepted_load")).isBetween(0.11, 0.127);
        assertThat(run.get("packets_delivered")).isEqualTo(run.get("packets_sent"));
    }

    @Test
    void onlyTheLinksBetweenGroupsTakeTheGlobalLatency() {
        NetworkDesign design =
                Designs.network("dragonfly", List.of("network.link_latency=2", "network.global_latency=30"));
        Topology dragonfly = design.topology();

        for (int router = 0; router < dragonfly.routers(); router++) {
            for (int port = 0; port < dragonfly.ports(); port++) {
                assertThat(dragonfly.extraLatency(router, port))
                        .isEqualTo(dragonfly.neighbour(router, port) / 4 == router / 4 ? 0 : 28);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dragonfly --set network.shape=2x2 router.vcs=2",
                "hyperx --set network.shape=3x3 network.concentration=2 router.vcs=1",
                "slim-fly --set network.concentration=1 router.vcs=2",
                "clos --set network.shape=2x3 router.vcs=1",
                "torus --set network.shape=4x4 network.concentration=2 router.vcs=2"
            })
    void eachDrainsAfterOverloadWithItsFewestChannels(String design) {
        JsonObject run = Weft.json(
                "simulate",
                design,
                "traffic.load=1 traffic.packet_flits=9 router.buffer_flits=2 --warmup 0 --cycles 1000");

        assertThat(number(run, "accepted_load")).isBetween(0.05, 0.8);
        assertThat(run.get("packets_delivered")).isEqualTo(run.get("packets_sent"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "slim-fly --set network.shape=7 | prime",
                "slim-fly --set network.shape=9 | prime",
                "dragonfly --set network.shape=4 | a dragonfly's a and h",
                "dragonfly --set network.shape=64x64 | limit",
                "clos --set network.concentration=2 | does not apply",
                "switch2 --set router.routing=table | does not apply",
                "hyperx --set network.shape=200 | limit"
            })
    void whatCannotBeBuiltIsRefused(String design, String cause) {
        Weft.run("describe", design).refused(2, cause);
    }

    @Tag("tools")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "dragonfly --set network.shape=2x1 network.global_latency=3",
                "hyperx --set network.shape=2x3 network.concentration=2",
                "clos --set network.shape=2x2",
                "torus --set network.shape=3x2 router.routing=table network.failed_link_share=0.2"
            })
    void itsVerilogMatchesTheTwin(String design) {
        assertThat(number(
                        Weft.json("cosim", design, "router.vcs=2 router.flit_bits=8 --simulator icarus --cycles 200"),
                        "packets_delivered"))
                .isPositive();
    }

    @Tag("campaign")
    @ParameterizedTest
    @ValueSource(
            strings = {"slim-fly --set network.concentration=1", "mesh --set network.shape=2x2 network.concentration=2"
            })
    void soDoesThatOfTheOthers(String design) {
        itsVerilogMatchesTheTwin(design);
    }
}
