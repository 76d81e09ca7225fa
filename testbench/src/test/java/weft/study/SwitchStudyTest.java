package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.design.Designs;
import weft.drive.Exercise;
import weft.drive.Script;
import weft.fabric.Fabric;
import weft.program.Message;
import weft.program.Program;
import weft.setup.NetworkDesign;
import weft.sim.model.ArrayModel;
import weft.sim.model.NetworkModel;

/**
 * Networks of switches. In every run the scoreboard checks each packet, and whenever a central buffer's queues are empty, its
 * own check requires every chunk to be back on the free list.
 */
class SwitchStudyTest {

    private static final String ONE_CHIP = "network.nodes=8";
    private static final String SMALL_BUFFER = "switch.central_buffer_flits=24";
    private static final Studies STUDIES = new Studies();

    static NetworkDesign design(String... overrides) {
        return Designs.network("switch2", List.of(overrides));
    }

    static Outcome run(NetworkDesign design, long cycles, List<Message> messages) {
        Plan plan = new Plan(
                1,
                Optional.of(cycles / 4),
                Optional.of(cycles),
                messages.isEmpty() ? Optional.empty() : Optional.of(Program.of(messages)),
                new Execution(Optional.empty(), 1));
        return STUDIES.of(design).run(design, plan, Progress.NONE, Optional.empty());
    }

    static double throughput(String... overrides) {
        return run(
                        design(Stream.concat(Stream.of(ONE_CHIP, "traffic.load=1"), Stream.of(overrides))
                                .toArray(String[]::new)),
                        20_000,
                        List.of())
                .measurement()
                .throughput()
                .acceptedLoad();
    }

    @ParameterizedTest(name = "{0}-flit packets")
    @ValueSource(ints = {1, 4, 9, 32})
    void oneChipCarriesAnyPermutationAtFullRate(int packetFlits) {
        NetworkDesign design = design(ONE_CHIP, "traffic.packet_flits=" + packetFlits);
        List<Integer> permutation = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7));
        Random random = new Random(packetFlits);
        for (int trial = 0; trial < 10; trial++) {
            List<Message> messages = IntStream.range(0, 8)
                    .mapToObj(node -> new Message(node, permutation.get(node), 8 * 300, 0))
                    .toList();

            assertThat(run(design, 1, messages)
                            .measurement()
                            .ofMessages()
                            .orElseThrow()
                            .messages())
                    .allMatch(message -> message.finish() == 3 + 1 + 300 + 1);
            Collections.shuffle(permutation, random);
        }
    }

    @Test
    void theCentralBufferLiftsUniformTrafficFromTheLimitOfInputFifos() {
        assertThat(throughput("traffic.packet_flits=32")).isGreaterThan(0.9);
        assertThat(throughput("traffic.packet_flits=32", "switch.central_buffer_flits=0"))
                .isCloseTo(0.618, within(0.02));
    }

    @Test
    void aBlockedPacketFreesItsInput() {
        // Node 1 holds the output to node 0 for 500 cycles. Node 2 sends there too, and then to node 3.
        List<Message> messages =
                List.of(new Message(1, 0, 4000, 0), new Message(2, 0, 800, 5), new Message(2, 3, 8, 5));

        List<Completion.Delivery> deliveries = run(design(ONE_CHIP, "traffic.packet_flits=500"), 1, messages)
                .measurement()
                .ofMessages()
                .orElseThrow()
                .messages();

        assertThat(deliveries.get(2).finish()).isLessThan(130);
        assertThat(deliveries.get(1).finish()).isEqualTo(deliveries.get(0).finish() + 100);
    }

    @ParameterizedTest(name = "{0}-flit chunks")
    @ValueSource(ints = {8, 4, 2})
    void aFullBufferStarvesNoOutputAndNoInput(int chunkFlits) {
        // Six nodes fill the buffer for node 0 before the other two start to share the output to node 7.
        List<Message> messages = new ArrayList<>(List.of(new Message(6, 7, 1600, 300), new Message(7, 7, 1600, 300)));
        IntStream.range(0, 6).forEach(node -> messages.add(new Message(node, 0, 8000, 0)));

        List<Completion.Delivery> deliveries = run(
                        design(ONE_CHIP, SMALL_BUFFER, "traffic.packet_flits=20", "switch.chunk_flits=" + chunkFlits),
                        1,
                        messages)
                .measurement()
                .ofMessages()
                .orElseThrow()
                .messages();

        assertThat(deliveries.subList(0, 2)).allMatch(message -> message.finish() < 300 + 400 + 30);
        assertThat(deliveries.subList(2, 8)).allMatch(message -> message.finish() > 6000 - 6 * 20);
    }

    @Test
    void deepBuffersHideNoOverload() {
        // Leaf 0 has one link left, which three quarters of its four nodes' traffic must take.
        Measurement beyondALink = run(
                        design("network.nodes=16", "network.failed_links=[[0,4],[0,5],[0,6]]", "traffic.load=0.4"),
                        3000,
                        List.of())
                .measurement();
        // Within every limit, but more than the switch can carry in such packets.
        Measurement beyondTheChip = run(
                        design(
                                ONE_CHIP,
                                "switch.input_flits=1024",
                                "switch.central_buffer_flits=0",
                                "traffic.load=0.7"),
                        3000,
                        List.of())
                .measurement();

        assertThat(beyondALink.throughput().channelLoadLimit()).isCloseTo(1.0 / 3, within(1e-6));
        assertThat(List.of(beyondALink, beyondTheChip))
                .allMatch(run -> run.throughput().saturated());
    }

    @Tag("slow")
    @Test
    void buffersThatFillSlowlyAreNoOverload() {
        NetworkDesign design = design("network.nodes=512", "traffic.packet_flits=32", "traffic.load=0.75");
        Plan plan = new Plan(
                1, Optional.of(1000L), Optional.of(2000L), Optional.empty(), new Execution(Optional.empty(), 1));

        assertThat(new Study(design)
                        .run(design, plan, Progress.NONE, Optional.empty())
                        .measurement()
                        .throughput()
                        .saturated())
                .isFalse();
    }

    @Test
    void aLonePacketTakesTheStatedCyclesAndCrossesAsManyLinks() {
        NetworkDesign design =
                design("network.nodes=32", "network.link_latency=3", SMALL_BUFFER, "traffic.packet_flits=11");
        for (int[] pair : new int[][] {{5, 0}, {6, 0}, {9, 2}, {31, 3}}) {
            Outcome outcome = run(design, 1, List.of(new Message(5, pair[0], 88, 0)));

            assertThat(outcome.measurement().ofMessages().orElseThrow().finishCycle())
                    .isEqualTo((pair[1] + 1) * (2 + 3) + 3 + 11 + 1);
            assertThat(outcome.links().multistage().links())
                    .filteredOn(link -> link.perMille() > 0)
                    .hasSize(pair[1]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"oblivious", "adaptive"})
    void onePairsPacketsSpreadOverItsFourPaths(String routes) {
        Outcome outcome = run(
                design("network.nodes=16", "switch.routes=" + routes), 1, List.of(new Message(0, 15, 8 * 4 * 100, 0)));

        assertThat(outcome.links().multistage().links())
                .filteredOn(link -> link.perMille() > 0)
                .hasSize(8)
                .allMatch(link -> Math.abs(link.perMille() - 243) < 5);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "network.nodes=48 traffic.pattern=hotspot traffic.hotspots=[0,47] traffic.packet_flits=40",
                "network.nodes=32 switch.central_buffer_flits=8 switch.input_flits=16 switch.selection=lru-chip traffic.packet_flits=9",
                "network.nodes=80 switch.central_buffer_flits=64 switch.selection=mru network.failed_links=[[0,20],[21,25],[5,26]] traffic.packet_flits=100",
                "network.topology=fat-tree switch.central_buffer_flits=40 switch.routes=oblivious traffic.pattern=transpose traffic.packet_flits=1"
            })
    void overloadDrainsWithNothingLost(String overrides) {
        Measurement run = run(design((overrides + " traffic.load=1").split(" ")), 2000, List.of())
                .measurement();

        assertThat(run.packets().packetsDelivered())
                .isEqualTo(run.packets().packetsSent())
                .isGreaterThan(500);
    }

    @Test
    void everyChunkReturnsOnBothEnginesAfterAHotSpotAndAReset() {
        Fabric fabric = design("network.nodes=16", SMALL_BUFFER, "network.failed_links=[[0,4]]")
                .build();
        NetworkModel both = Script.twin(fabric);

        assertThat(new Exercise(fabric, Optional.empty(), 30, OptionalInt.empty(), 1)
                        .run(both, 2000, (cycle, reset) -> {}))
                .isGreaterThan(200);

        Map<String, ArrayModel.Probe> registers = both.array(1).registers();
        for (int leaf = 0; leaf < 4; leaf++) {
            assertThat(registers.get("buffer.queues.free_list.count_q").get(leaf))
                    .isEqualTo(registers.get("buffer.queues.ever_used_q").get(leaf))
                    .isEqualTo(3);
        }
    }
}
