package weft.export;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.design.Designs;
import weft.export.ScriptedNetwork.Beat;
import weft.fabric.Fabric;
import weft.routing.Routes;

/** What the Verilog does, once synthesis has removed its checks, with a destination that does not exist. */
class StrayPacketTest {
    private static final int SLOT = 12;
    private static final int SLOTS = 8;

    /** From this cycle on, the senders offer their packets back to back. */
    private static final int BURST = SLOT * SLOTS + 30;

    /** What a receiver sees of a packet. */
    private record Delivery(int node, String stream, long source, List<Long> words) {}

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            mesh  | network.shape=3x3 router.vcs=1
            mesh  | network.shape=1
            torus | network.shape=3 router.vcs=2 router.virtual_networks=2 router.ordered=true
            """)
    @Tag("tools")
    void itsWholePacketIsDiscardedAndDelaysNoOther(String name, String overrides) {
        Fabric fabric = Designs.network(name, List.of(overrides.split(" "))).build();
        Traffic traffic = new Traffic(fabric);
        ScriptedNetwork network = new ScriptedNetwork(fabric);
        List<Beat> mixed = network.run(traffic.all, BURST + 120);

        assertThat(traffic.all).hasSizeGreaterThan(traffic.deliverable.size());
        assertThat(on("inject", mixed)).hasSameSizeAs(traffic.all);
        assertThat(deliveries(mixed)).containsExactlyInAnyOrderElementsOf(traffic.expected);
        assertThat(on("eject", mixed).stream().filter(beat -> beat.cycle() < BURST))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(on("eject", network.run(traffic.deliverable, BURST)).stream()
                        .filter(beat -> beat.cycle() < BURST)
                        .toList());
    }

    /** Hypercubes and metacubes have a power of two of nodes. The last network's fault parts its two leaves. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            tofu     | network.shape=1x1x1 router.vcs=2
            ibt      | network.shape=12 network.bypass=[4,6] router.switching=cut-through
            switch2  | network.nodes=48 switch.routes=oblivious switch.central_buffer_flits=0 network.ram=block
            switch2  | network.nodes=16 switch.central_buffer_flits=0 network.failed_links=[[0,4],[0,5],[0,6],[0,7]]
            """)
    @Tag("campaign")
    void soItIsInEveryKindOfNetwork(String name, String overrides) {
        itsWholePacketIsDiscardedAndDelaysNoOther(name, overrides);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hardware", "software", "rnr", "eager"})
    @Tag("tools")
    void aNicCompletesItsMessageInTurnAndSendsNothing(String flowControl) {
        Fabric fabric = Designs.network(
                        "srq",
                        List.of(
                                "network.topology=mesh",
                                "network.shape=3",
                                "router.vcs=1",
                                "nic.flow_control=" + flowControl))
                .build();
        List<Long> destinations = List.of(3L, 1L, 3L, 3L, 1L, 3L);
        List<Beat> script = new ArrayList<>();
        for (int message = 0; message < destinations.size(); message++) {
            script.add(new Beat(0, 0, "host.send", List.of(destinations.get(message), 100L * message, 160L)));
        }
        LongStream.range(0, 40).forEach(word -> script.add(new Beat(0, 0, "host.readData", List.of(word))));
        LongStream.range(0, 2).forEach(buffer -> script.add(new Beat(0, 1, "host.post", List.of(buffer))));
        // A host that answers requests itself names a node that does not exist too, which must cost it no buffer.
        script.add(new Beat(20, 1, "host.grant", List.of(3L)));
        script.add(new Beat(30, 1, "host.grant", List.of(0L)));
        script.add(new Beat(100, 1, "host.grant", List.of(0L)));
        List<Beat> seen = new ScriptedNetwork(fabric).run(script, 200);

        assertThat(on("host.sent", seen))
                .extracting(beat -> beat.values().get(0))
                .containsExactly(0L, 100L, 200L, 300L, 400L, 500L);
        assertThat(seen.stream().filter(beat -> beat.stream().equals("host.read")))
                .extracting(beat -> beat.values().get(0))
                .containsExactly(100L, 108L, 116L, 400L, 408L, 416L);
        assertThat(on("host.received", seen))
                .allMatch(beat -> beat.node() == 1)
                .extracting(Beat::values)
                .containsExactly(List.of(0L, 0L, 160L), List.of(0L, 1L, 160L));
        assertThat(on("host.write", seen))
                .extracting(beat -> beat.values().get(2))
                .containsExactlyElementsOf(LongStream.range(0, 40).boxed().toList());
    }

    private static List<Beat> on(String stream, List<Beat> beats) {
        return beats.stream().filter(beat -> beat.stream().startsWith(stream)).toList();
    }

    /** The values of an ejected beat are TLAST, TID and TDATA. */
    private static List<Delivery> deliveries(List<Beat> beats) {
        List<Delivery> deliveries = new ArrayList<>();
        for (List<Beat> stream : on("eject", beats).stream()
                .collect(groupingBy(beat -> beat.node() + beat.stream()))
                .values()) {
            List<Long> words = new ArrayList<>();
            for (Beat beat : stream) {
                words.add(beat.values().get(2));
                if (beat.values().get(0) == 1) {
                    deliveries.add(new Delivery(
                            beat.node(), beat.stream(), beat.values().get(1), List.copyOf(words)));
                    words.clear();
                }
            }
            assertThat(words).as("an unfinished packet").isEmpty();
        }
        return deliveries;
    }

    /**
     * Up to three senders, each of which sends in turn a packet that cannot arrive and one that can. Only a first beat's
     * TDEST counts, so the other beats have any value there. TUSER has any value too, also those that name no path.
     */
    private static final class Traffic {
        final List<Beat> all = new ArrayList<>();
        final List<Beat> deliverable = new ArrayList<>();
        final List<Delivery> expected = new ArrayList<>();

        private final Fabric fabric;
        private final Random random = new Random(1);
        private final int numbers;

        Traffic(Fabric fabric) {
            this.fabric = fabric;
            numbers = 1 << fabric.terminals().get(0).inject().peer().width();
            int nodes = fabric.topology().nodes();
            for (int source : IntStream.of(0, nodes / 2, nodes - 1).distinct().toArray()) {
                int[] reached = IntStream.range(0, numbers)
                        .filter(node -> reaches(source, node))
                        .toArray();
                int[] strays = IntStream.range(0, numbers)
                        .filter(node -> !reaches(source, node))
                        .toArray();
                for (int slot = 0; slot < 2 * SLOTS; slot++) {
                    int network = slot % fabric.terminals().size();
                    all.addAll(
                            packet(slot < SLOTS ? SLOT * slot : BURST, source, network, strays[slot % strays.length]));

                    int destination = reached[random.nextInt(reached.length)];
                    List<Beat> packet =
                            packet(slot < SLOTS ? SLOT * slot + SLOT / 2 : BURST, source, network, destination);
                    all.addAll(packet);
                    deliverable.addAll(packet);
                    expected.add(new Delivery(
                            destination,
                            "eject." + network,
                            source,
                            packet.stream()
                                    .map(beat -> beat.values().get(beat.values().size() - 1))
                                    .toList()));
                }
            }
        }

        private boolean reaches(int source, int node) {
            return node < fabric.topology().nodes() && fabric.routes().choice(source, node) != Routes.NONE;
        }

        private List<Beat> packet(long cycle, int source, int network, int destination) {
            List<Beat> beats = new ArrayList<>();
            int length = 1 + random.nextInt(4);
            for (int beat = 0; beat < length; beat++) {
                List<Long> values = new ArrayList<>(List.of(
                        beat == length - 1 ? 1L : 0L, (long) (beat == 0 ? destination : random.nextInt(numbers))));
                fabric.terminals().get(0).choice().ifPresent(user -> values.add(random.nextLong(1L << user.width())));
                values.add(random.nextLong(1 << 16));
                beats.add(new Beat(cycle, source, "inject." + network, values));
            }
            return beats;
        }
    }
}
