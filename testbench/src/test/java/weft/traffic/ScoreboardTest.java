package weft.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.error.RunFailedException;

/** The scoreboard objects to each way in which a network can go wrong. */
class ScoreboardTest {
    private final Scoreboard scoreboard = new Scoreboard(4, 1, 64, true);

    private long[] send(int source, int destination, int flits) {
        Packet packet = new Packet(source, destination, 0, 0, flits, 0, 0);
        scoreboard.number(packet);
        scoreboard.injected(packet, 0);
        return IntStream.range(0, flits)
                .mapToLong(flit -> scoreboard.payload(packet, flit, 0))
                .toArray();
    }

    private void receive(int node, int sender, long... flits) {
        for (int flit = 0; flit < flits.length; flit++) {
            scoreboard.receiveWord(node, 0, flits[flit]);
            scoreboard.receiveFlit(node, 0, sender, 9);
        }
        scoreboard.receivePacket(node, 0, 9);
    }

    @Test
    void aPacketArrivesOnlyOnce() {
        long[] flits = send(0, 1, 3);
        receive(1, 0, flits);
        assertThat(scoreboard.inFlight()).isZero();
        assertThatThrownBy(() -> receive(1, 0, flits)).hasMessageContaining("damaged, repeated or was never sent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flipped", "swapped", "cut"})
    void damageIsSeen(String damage) {
        long[] flits = send(0, 1, 3);
        long[] arriving = switch (damage) {
            case "flipped" -> new long[] {flits[0], flits[1] ^ Long.MIN_VALUE, flits[2]};
            case "swapped" -> new long[] {flits[1], flits[0], flits[2]};
            default -> new long[] {flits[0], flits[1]};
        };
        assertThatThrownBy(() -> receive(1, 0, arriving))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void theWrongNodeIsNamed() {
        long[] flits = send(0, 1, 2);
        assertThatThrownBy(() -> receive(2, 0, flits))
                .hasMessageContaining("node 2 received the packet from node 0 to node 1");
    }

    @Test
    void overtakingIsSeen() {
        send(0, 1, 1);
        long[] second = send(0, 1, 1);
        assertThatThrownBy(() -> receive(1, 0, second)).hasMessageContaining("before the one sent");
    }

    @Test
    void interleavingIsSeen() {
        scoreboard.receiveFlit(1, 0, 0, 9);
        assertThatThrownBy(() -> scoreboard.receiveFlit(1, 0, 3, 10))
                .hasMessageContaining("in the middle of a packet from node 0");
    }

    /** Eight bits have 256 values, so among 100 packets some would be alike by chance. They arrive in the reverse of their order. */
    @Test
    void narrowPacketsThatOvertakeEachOtherAreToldApart() {
        Scoreboard narrow = new Scoreboard(2, 1, 8, false);
        Deque<Packet> packets = new ArrayDeque<>();
        Deque<Long> payloads = new ArrayDeque<>();
        for (int cycle = 0; cycle < 100; cycle++) {
            packets.push(new Packet(0, 1, 0, 0, 1, cycle, 0));
            narrow.number(packets.element());
            payloads.push(narrow.payload(packets.element(), 0, 0));
            narrow.injected(packets.element(), cycle);
        }
        for (Packet packet : packets) {
            narrow.receiveWord(1, 0, payloads.pop());
            narrow.receiveFlit(1, 0, 0, 200);
            assertThat(narrow.receivePacket(1, 0, 200)).isSameAs(packet);
        }
    }
}
