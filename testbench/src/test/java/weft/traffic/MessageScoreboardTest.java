package weft.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way in which a NIC could fail is caught. */
class MessageScoreboardTest {

    private final MessageScoreboard scoreboard = new MessageScoreboard(32);
    private final Packet first = new Packet(1, 2, 0, 0, 3, 0, 0).sparing(1);
    private final long firstAddress = scoreboard.allocate(first);
    private final Packet second = new Packet(1, 2, 0, 0, 3, 0, 0).sparing(1);
    private final long secondAddress = scoreboard.allocate(second);

    @BeforeEach
    void sendTwoMessages() {
        scoreboard.sent(first, 0);
        scoreboard.sent(second, 1);
        scoreboard.posted(2, 0);
        scoreboard.posted(2, 1);
    }

    /** The words of a message, in their order, go to these offsets. */
    private void write(int buffer, long address, int... offsets) {
        for (int word = 0; word < offsets.length; word++) {
            scoreboard.written(2, buffer, offsets[word], 0, scoreboard.memory(address + word, 0), 5);
        }
    }

    @Test
    void wholeMessagesInOrderPass() {
        write(1, firstAddress, 0, 1, 2);
        write(0, secondAddress, 0, 1, 2);

        assertThat(scoreboard.completed(2, 1, 1, 11, 6)).isSameAs(first);
        assertThat(scoreboard.completed(2, 0, 1, 11, 7)).isSameAs(second);
        assertThat(scoreboard.inFlight()).isZero();
        scoreboard.requireConserved(2, 0, 8);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a word missing, 0 1, 1, 11",
        "words swapped, 1 0 2, 1, 11",
        "a word too many, 0 1 2 3, 1, 11",
        "another sender, 0 1 2, 3, 11",
        "another length, 0 1 2, 1, 12"
    })
    void damageIsCaught(String fault, String offsets, int source, int bytes) {
        write(
                0,
                firstAddress,
                Arrays.stream(offsets.split(" ")).mapToInt(Integer::parseInt).toArray());

        assertThatThrownBy(() -> scoreboard.completed(2, 0, source, bytes, 6))
                .as(fault)
                .hasMessageContaining("damaged, repeated or was never sent");
    }

    @Test
    void overtakingIsCaught() {
        write(0, secondAddress, 0, 1, 2);

        assertThatThrownBy(() -> scoreboard.completed(2, 0, 1, 11, 6)).hasMessageContaining("before an earlier one");
    }

    @Test
    void aRepeatIsCaught() {
        write(0, firstAddress, 0, 1, 2);
        write(1, firstAddress, 0, 1, 2);
        scoreboard.completed(2, 0, 1, 11, 6);

        assertThatThrownBy(() -> scoreboard.completed(2, 1, 1, 11, 7)).hasMessageContaining("repeated");
    }

    @Test
    void buffersThatAreLostOrNotPostedAreCaught() {
        assertThatThrownBy(() -> write(2, firstAddress, 0)).hasMessageContaining("buffer 2, which is not posted");
        assertThatThrownBy(() -> scoreboard.requireConserved(2, 1, 6))
                .hasMessageContaining("1 of its 2 posted buffers");
    }
}
