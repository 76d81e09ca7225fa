package weft.chip.nic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Circuit;
import weft.netlist.Flat;
import weft.sim.Engine;
import weft.sim.Simulation;

/** A receiving NIC against a model of many senders, which knows only the formats and the protocol in the manual. */
class FlowControlUnitTest {

    private static final int NODES = 64;
    private static final int NODE_BITS = 6;
    private static final int BUFFERS = 4;
    private static final int GRANT = 0;

    private record Request(int sender, long bits) {}

    @ParameterizedTest(name = "{0} seats")
    @ValueSource(ints = {1, 3, 8})
    void grantsInOrderWithinFourCyclesAndLosesNobody(int seats) {
        int seatBits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(seats - 1));
        int waiterBits = NODE_BITS + seatBits;
        Nic nic = new Nic(NicParams.forNetwork(NODES, 32)
                .withPacketFlits(4)
                .withQueueDepth(BUFFERS)
                .withBufferBytes(64)
                .withSeats(seats));
        Simulation sim = Simulation.start(nic, Engine.interpreter());
        AxiStream<Ejected> requests = nic.eject.get(1);
        AxiStream<Injected> replies = nic.inject.get(2);
        SplittableRandom random = new SplittableRandom(seats);

        Deque<Request> network = IntStream.range(0, NODES)
                .mapToObj(sender -> new Request(sender, 0))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Map<Integer, Long> followers = new HashMap<>();
        Deque<Integer> line = new ArrayDeque<>();
        Deque<Long> posted = new ArrayDeque<>();
        Deque<Long> atHost = new ArrayDeque<>(List.of(0L, 1L, 2L, 3L));
        int[] grants = new int[NODES];
        // Time counts only the cycles in which the reply port is ready.
        int time = 0;
        int[] enteredAt = new int[NODES];
        int[] postedAt = new int[BUFFERS];
        int lastGrantAt = 0;
        int slowest = 0;
        int holds = 0;

        for (int cycle = 0; cycle < 1500; cycle++) {
            Request offered = network.peek();
            boolean posting = !atHost.isEmpty() && random.nextInt(3) == 0;
            boolean replyReady = cycle / 50 % 2 == 0 || random.nextBoolean();
            sim.poke(requests.valid(), offered != null);
            sim.poke(requests.beat().id(), offered == null ? 0 : offered.sender());
            sim.poke(requests.beat().data(), offered == null ? 0 : offered.bits());
            sim.poke(nic.host.post().valid(), posting);
            sim.poke(nic.host.post().data(), posting ? atHost.element() : 0);
            sim.poke(replies.ready(), replyReady);

            time += replyReady ? 1 : 0;
            if (replyReady && sim.peek(replies.valid())) {
                int to = (int) sim.peek(replies.beat().dest());
                long bits = sim.peek(replies.beat().data());
                long waiter = bits & ((1L << waiterBits) - 1);
                if (bits >> (waiterBits + 2) == GRANT) {
                    assertThat(to).isEqualTo(line.remove());
                    assertThat(bits >> waiterBits).isEqualTo(posted.element());
                    int due = Math.max(
                            lastGrantAt,
                            Math.max(enteredAt[to], postedAt[posted.element().intValue()]));
                    slowest = Math.max(slowest, time - due);
                    lastGrantAt = time;
                    atHost.add(posted.remove());
                    grants[to]++;
                    Optional.ofNullable(followers.remove(to))
                            .ifPresent(follower -> network.add(new Request(to, 1L << waiterBits | follower)));
                    network.add(new Request(to, 0));
                } else {
                    assertThat(followers.put(to, waiter)).isNull();
                    assertThat(line.remove((int) (waiter >> seatBits))).isTrue();
                    holds++;
                }
            }
            if (offered != null && sim.peek(requests.ready())) {
                network.remove();
                // It is in the line, as far as this model can tell, until a reply makes it a follower.
                line.add(offered.bits() == 0 ? offered.sender() : (int) (offered.bits() >> seatBits) % NODES);
                enteredAt[line.getLast()] = time;
            }
            if (posting) {
                postedAt[atHost.element().intValue()] = time;
                posted.add(atHost.remove());
            }
            sim.step();
        }

        IntSummaryStatistics served = Arrays.stream(grants).summaryStatistics();
        assertThat(slowest).isBetween(1, 4);
        assertThat(holds).isGreaterThan(NODES);
        assertThat(served.getMin()).isGreaterThanOrEqualTo(3);
        assertThat(served.getMax() - served.getMin()).isLessThanOrEqualTo(1);
    }

    private static long stateBits(int addressBits, NicParams.FlowControl kind) {
        Flat nic = Flat.of(Circuit.elaborate(
                        new Nic(NicParams.forNetwork(1 << addressBits, 64).withFlowControl(kind)))
                .netlist());
        return nic.registers().stream()
                        .mapToLong(register -> register.leaf().width())
                        .sum()
                + nic.rams().stream()
                        .mapToLong(ram ->
                                (long) ram.storage().width() * ram.storage().depth())
                        .sum();
    }

    @Test
    void itsStateGrowsOnlyWithTheBitsOfAnAddress() {
        long[] bits = IntStream.of(4, 12, 20)
                .mapToLong(width -> stateBits(width, NicParams.FlowControl.HARDWARE))
                .toArray();

        assertThat(bits[2] - bits[1]).isEqualTo(bits[1] - bits[0]).isLessThan(8 * 50);
        assertThat(stateBits(12, NicParams.FlowControl.RNR))
                .as("without flow control, a word for each peer")
                .isGreaterThan(bits[1] + 4096);
    }
}
