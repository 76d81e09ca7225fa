package weft.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;
import weft.design.Designs;
import weft.fabric.Fabric;
import weft.spi.Pattern;
import weft.topology.ShortestPaths;
import weft.topology.Topology;
import weft.traffic.Packet;
import weft.traffic.TrafficPattern;
import weft.twin.array.ArrayEngine;

/** Adaptive routing, detours and the arbiter {@code oldest}, on the twin. The scoreboard and the routers' own checks are on. */
class SteeringTest {
    private static Fabric fabric(String name, String overrides) {
        return Designs.network(name, List.of(overrides.split(" "))).build();
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            mesh      | router.routing=adaptive network.shape=3x2 router.vcs=2 router.buffer_flits=1 network.concentration=2
            torus     | router.routing=adaptive network.shape=4x3 router.arbiter=oldest router.pipeline=fast router.virtual_networks=2
            torus     | router.routing=adaptive network.shape=3x3 router.switching=cut-through network.failed_nodes=[4] network.ram=block
            clos      | router.routing=adaptive network.shape=2x3 router.pipeline=fast router.arbiter=fixed-priority
            torus     | router.routing=valiant network.shape=5x2 network.failed_nodes=[3] router.vcs=3
            dragonfly | router.routing=ugal network.shape=2x1 router.arbiter=oldest router.virtual_networks=2 router.buffer_flits=3
            """)
    @Tag("slow")
    void deliversRandomTrafficUnderBackPressureAndReset(String name, String overrides) {
        Fabric fabric = fabric(name, overrides);
        long delivered = new Exercise(fabric, Optional.empty(), 4, OptionalInt.empty(), 1)
                .run(Script.twin(fabric), 600, (cycle, reset) -> {});
        assertThat(delivered).isGreaterThan(10L * fabric.topology().nodes());
    }

    /** All packets are ready at once, and some are several buffers long. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            mesh      | router.routing=adaptive network.shape=4x4 router.vcs=2
            torus     | router.routing=adaptive network.shape=8x8 router.vcs=3 router.pipeline=fast
            tofu      | router.routing=adaptive network.shape=4x1x1 router.vcs=3
            dragonfly | router.routing=adaptive network.shape=3x1 router.arbiter=oldest
            torus     | router.routing=adaptive network.shape=4x4 network.failed_link_share=0.1 router.vcs=2
            torus     | router.routing=valiant network.shape=4x4
            slim-fly  | router.routing=valiant network.concentration=1
            dragonfly | router.routing=ugal network.shape=3x1
            hyperx    | router.routing=ugal network.shape=4x4 network.concentration=1 router.vcs=2 router.pipeline=fast
            torus     | router.arbiter=oldest network.shape=4x4 router.vcs=2
            """)
    @Tag("slow")
    void drainsAfterOverloadWithEveryPattern(String name, String overrides) {
        Fabric fabric = fabric(name, overrides + " router.buffer_flits=3");
        Topology topology = fabric.topology();
        List<TrafficPattern> patterns = Arrays.stream(TrafficPattern.values())
                .filter(pattern -> pattern.obstacle(topology).isEmpty())
                .toList();
        SplittableRandom random = new SplittableRandom(1);
        Script script = new Script(fabric);
        int packets = 12;
        for (int turn = 0; turn < patterns.size(); turn++) {
            Pattern pattern = patterns.get(turn).on(topology, List.of(0), 1);
            for (int packet = 0; packet < packets * topology.nodes(); packet++) {
                int source = packet % topology.nodes();
                int[] targets = pattern.destinations(source);
                script.send(source, targets[random.nextInt(targets.length)], random.nextInt(1, 11), turn * 100_000L);
            }
        }
        script.runOn(ArrayEngine.LAZY);
        assertThat(patterns).hasSizeGreaterThan(2);
        assertThat(script.arrivals).hasSize(patterns.size() * packets * topology.nodes());
    }

    /** The packets are so far apart that the test ends only if the routers fall asleep between them. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            torus     | router.routing=adaptive network.shape=4x3x2 router.arbiter=oldest                 | 3 | 3
            torus     | router.routing=adaptive network.shape=4x4 network.failed_link_share=0.2 router.pipeline=fast | 4 | 6
            hyperx    | router.routing=ugal network.shape=3x2 network.concentration=2                     | 3 | 3
            """)
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPacketAloneTakesAShortestPathAndThenTheRoutersSleep(String name, String overrides, int hop, int ends) {
        Fabric fabric = fabric(name, overrides);
        Topology topology = fabric.topology();
        Script script = new Script(fabric);
        for (int pair = 0; pair < topology.nodes() * topology.nodes(); pair++) {
            script.send(pair / topology.nodes(), pair % topology.nodes(), 1 + pair % 5, (pair + 1L) << 40);
        }
        script.runOn(ArrayEngine.LAZY);
        ShortestPaths paths = new ShortestPaths(topology, fabric.routes().faults());
        assertThat(script.arrivals).hasSize(topology.nodes() * topology.nodes()).allSatisfy((packet, arrival) -> {
            int links = paths.from(topology.routerOf(packet.source))[topology.routerOf(packet.destination)];
            assertThat(arrival - packet.created).isEqualTo((long) hop * links + packet.flits + ends);
        });
    }

    /** Node 1 fills the link to node 2 with one long packet, which node 0's packet for node 5 would have to share. */
    @ParameterizedTest
    @CsvSource({"adaptive, true", "default, false"})
    void aPacketGoesRoundABusyLink(String routing, boolean undisturbed) {
        Script script = new Script(fabric("mesh", "network.shape=3x2 router.routing=" + routing));
        script.send(1, 2, 300, 0);
        Packet late = script.send(0, 5, 4, 20);
        script.run();
        assertThat(script.arrivals.get(late) == 20 + 3 * 3 + 4 + 3).isEqualTo(undisturbed);
    }

    /** On a ring of 5 a random router is 1.2 hops away, from the source and from the destination alike. */
    @Test
    void valiantsRoutersAreDrawnEvenly() {
        String ring = "torus --set network.shape=5 router.routing=valiant traffic.pattern=neighbor";
        assertThat(Weft.json("describe", ring).get("mean_route_hops").getAsDouble())
                .isCloseTo(2.4, within(1e-9));
        assertThat(Weft.json("simulate", ring, "traffic.load=0.2 --cycles 40000")
                        .get("mean_hops")
                        .getAsDouble())
                .isCloseTo(2.4, within(0.04));
    }

    /** Each load is well beyond the limit that one path for each pair sets: 1/7, 1/4, 1/8 and 1/8. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            mesh --set traffic.pattern=transpose router.routing=adaptive traffic.load=0.3
            torus --set traffic.pattern=transpose router.routing=adaptive traffic.load=0.4
            dragonfly --set traffic.pattern=next-group router.routing=valiant traffic.load=0.3
            dragonfly --set traffic.pattern=next-group router.routing=ugal traffic.load=0.28
            """)
    @Tag("slow")
    void anAdverseLoadIsSustained(String design) {
        JsonObject run = Weft.json("simulate", design, "--warmup 3000 --cycles 4000");
        assertThat(run.get("saturated").getAsBoolean()).isFalse();
        assertThat(run.getAsJsonObject("latency").get("mean").getAsDouble()).isLessThan(80);
    }

    /** All senders share one receiver in a corner, so a fair share is 1 in their number. */
    @ParameterizedTest
    @CsvSource({"16, fast, 16", "8x8, short, 64"})
    @Tag("slow")
    void byAgeTheFarthestSenderOfAHotSpotIsNotStarved(String shape, String pipeline, int senders) {
        String mesh = "mesh --set traffic.pattern=hotspot traffic.load=1 network.shape=" + shape + " router.pipeline="
                + pipeline;
        assertThat(worstSender(mesh + " router.arbiter=oldest")).isGreaterThan(0.4 / senders);
        assertThat(worstSender(mesh)).isLessThan(0.1 / senders);
    }

    /**
     * Under wormhole switching the one adaptive channel must be empty, so it carries a flit in each round trip. The gain also needs
     * that inputs do not all ask for one link, and that no output stands idle for an input that sends elsewhere.
     */
    @Test
    void withCutThroughAnAdaptiveChannelHoldsSeveralPacketsOfOneFlit() {
        String mesh = "mesh --set network.shape=4x4 router.vcs=2 router.routing=adaptive traffic.pattern=transpose"
                + " traffic.load=1 traffic.packet_flits=1 --warmup 1000 --cycles 1000 --set router.switching=";
        assertThat(Weft.json("simulate", mesh + "cut-through")
                        .get("accepted_load")
                        .getAsDouble())
                .isGreaterThan(1.2
                        * Weft.json("simulate", mesh + "wormhole")
                                .get("accepted_load")
                                .getAsDouble());
    }

    @Test
    void byAgeARingKeepsItsThroughputUnderATornado() {
        String ring = "torus --set network.shape=16 traffic.pattern=tornado traffic.load=1 router.arbiter=oldest";
        assertThat(worstSender(ring)).isGreaterThan(0.08);
    }

    private static double worstSender(String design) {
        return Weft.json("simulate", design, "--warmup 10000 --cycles 30000")
                .getAsJsonObject("worst_node")
                .get("accepted_load")
                .getAsDouble();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            describe mesh --set router.routing=adaptive router.ordered=true | but adaptive routing sends them on several paths
            describe torus --set router.routing=ugal router.ordered=true    | router.ordered needs the packets of one pair of nodes to stay in order
            describe mesh --set router.routing=adaptive router.vcs=1        | needs 2 virtual channels
            describe dragonfly --set router.routing=valiant router.vcs=3    | needs 4 virtual channels
            describe k-computer --set router.routing=ugal                   | but the limit is
            predict mesh --set router.routing=adaptive                      | cannot model this routing
            predict torus --set router.routing=valiant                      | cannot model this routing
            predict mesh --set router.arbiter=oldest                        | cannot model the arbiter oldest
            """)
    void whatCannotWorkIsRefusedWithTheReason(String command, String reason) {
        Weft run = Weft.run(command);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
    }
}
