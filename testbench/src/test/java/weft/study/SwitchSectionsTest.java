package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.study.SwitchStudyTest.design;
import static weft.study.SwitchStudyTest.run;
import static weft.study.SwitchStudyTest.throughput;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;
import weft.program.Message;
import weft.setup.NetworkDesign;

/** Switches whose chunks are shorter than 8 flits, so that their central buffer has several sections. */
class SwitchSectionsTest {

    private static final int PORTS = 8;

    /** All but the patterns that need a grid. */
    private static final List<String> PATTERNS =
            List.of("uniform", "transpose", "bitcomp", "bitrev", "shuffle", "randperm", "hotspot");

    private static List<Completion.Delivery> deliver(NetworkDesign design, List<Message> messages) {
        return run(design, 1, messages).measurement().ofMessages().orElseThrow().messages();
    }

    /**
     * The throughput of the write ports alone. Each input waits for a random section, which takes one input in a cycle, and is then
     * busy for the cycles of a chunk.
     */
    private static double writePortsCarry(int chunkFlits) {
        int cycles = 100_000;
        Random random = new Random(1);
        List<Queue<Integer>> sections = Stream.<Queue<Integer>>generate(ArrayDeque::new)
                .limit(PORTS / chunkFlits)
                .toList();
        int[] asksAt = new int[PORTS];
        long flits = 0;
        for (int cycle = 0; cycle < cycles; cycle++) {
            for (int input = 0; input < PORTS; input++) {
                if (asksAt[input] == cycle) {
                    sections.get(random.nextInt(sections.size())).add(input);
                }
            }
            for (Queue<Integer> waiting : sections) {
                if (!waiting.isEmpty()) {
                    asksAt[waiting.remove()] = cycle + chunkFlits;
                    flits += chunkFlits;
                }
            }
        }
        return (double) flits / cycles / PORTS;
    }

    /** The flits that take the crossbar come on top. */
    @ParameterizedTest(name = "{0}-flit chunks")
    @ValueSource(ints = {4, 2})
    void packetsOfOneChunkGetAtLeastWhatTheWritePortsCarry(int flits) {
        assertThat(throughput("switch.chunk_flits=" + flits, "traffic.packet_flits=" + flits))
                .isGreaterThan(writePortsCarry(flits))
                .isGreaterThan(throughput("traffic.packet_flits=" + flits) + 0.2);
    }

    @ParameterizedTest(name = "{0}-flit chunks")
    @CsvSource({"8, false", "4, true", "2, true"})
    void aHotSpotTakesOnlyItsOwnSection(int chunkFlits, boolean passes) {
        // Nodes 0 to 3 fill all that they can of the buffer for node 0. Node 4 holds the output to node 7 for 500
        // cycles. Node 5 sends 100 flits there too, and then one to node 6, which can leave early only if those 100
        // find room.
        List<Message> messages = new ArrayList<>(
                List.of(new Message(4, 7, 4000, 400), new Message(5, 7, 800, 405), new Message(5, 6, 8, 405)));
        IntStream.range(0, 4).forEach(node -> messages.add(new Message(node, 0, 16_000, 0)));
        NetworkDesign design = design(
                "network.nodes=8",
                "traffic.packet_flits=500",
                "switch.central_buffer_flits=512",
                "switch.chunk_flits=" + chunkFlits);

        assertThat(deliver(design, messages).get(2).finish() < 405 + 130).isEqualTo(passes);
    }

    /** A small buffer fills, and so collapses, within the short warm-up. */
    @Test
    void trafficOnItsWayUpLeavesRoomForTrafficOnItsWayDown() {
        List<Double> accepted = Stream.of(8, 4)
                .map(chunkFlits -> design(
                        "traffic.load=1",
                        "traffic.packet_flits=8",
                        "switch.central_buffer_flits=256",
                        "switch.chunk_flits=" + chunkFlits))
                .map(design ->
                        run(design, 4000, List.of()).measurement().throughput().acceptedLoad())
                .toList();

        assertThat(accepted.get(1)).isGreaterThan(accepted.get(0) + 0.08);
    }

    @ParameterizedTest(name = "{0}-flit chunks, {1}-flit packets")
    @CsvSource({"4, 1", "4, 9", "2, 4", "2, 9"})
    void oneChipCarriesAPermutationAtFullRate(int chunkFlits, int packetFlits) {
        List<Message> messages = IntStream.range(0, PORTS)
                .mapToObj(node -> new Message(node, (3 * node + 1) % PORTS, 8 * 300, 0))
                .toList();
        NetworkDesign design =
                design("network.nodes=8", "switch.chunk_flits=" + chunkFlits, "traffic.packet_flits=" + packetFlits);

        assertThat(deliver(design, messages)).allMatch(message -> message.finish() == 3 + 1 + 300 + 1);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "switch.chunk_flits=4 switch.central_buffer_flits=40 traffic.packet_flits=9",
                "switch.chunk_flits=2 switch.central_buffer_flits=8 switch.input_flits=16 traffic.packet_flits=5",
                "switch.chunk_flits=2 switch.central_buffer_flits=24 switch.routes=oblivious network.topology=fat-tree traffic.packet_flits=1"
            })
    void overloadDrainsWithEveryPattern(String keys) {
        for (String pattern : PATTERNS) {
            String overrides = keys + " network.nodes=16 traffic.load=1 traffic.pattern=" + pattern;
            Measurement run = run(design(overrides.split(" ")), 1000, List.of()).measurement();

            assertThat(run.packets().packetsDelivered())
                    .as(overrides)
                    .isEqualTo(run.packets().packetsSent())
                    .isGreaterThan(100);
        }
    }

    @ParameterizedTest(name = "{0}-flit chunks, {1}")
    @CsvSource({"4, incast", "4, all-to-all", "2, incast", "2, all-to-all"})
    void aCollectiveFinishes(int chunkFlits, String pattern) {
        assertThat(Weft.json(
                        "simulate switch2 --set network.nodes=16 switch.central_buffer_flits=40 traffic.packet_flits=9",
                        "switch.chunk_flits=" + chunkFlits + " traffic.pattern=" + pattern))
                .satisfies(result -> assertThat(result.get("packets_delivered").getAsLong())
                        .isEqualTo(result.get("packets_sent").getAsLong())
                        .isGreaterThan(14));
    }

    @Test
    void withoutACentralBufferTheKeyHasNoEffectAndSaysSo() {
        String bare =
                "simulate switch2 --cycles 500 --set network.nodes=8 traffic.load=1 switch.central_buffer_flits=0";
        var split = Weft.run(bare, "switch.chunk_flits=2").succeeded();

        assertThat(split.err()).contains("switch.chunk_flits has no effect without a central buffer");
        assertThat(split.out()).isEqualTo(Weft.run(bare).succeeded().out());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 16})
    void otherChunksAreRefused(int flits) {
        Weft.run("describe switch2 --set switch.chunk_flits=" + flits).refused(2, "switch.chunk_flits", "2, 4 or 8");
    }
}
