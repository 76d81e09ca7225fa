package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static weft.hdl.Ops.listOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.parts.StreamBench.Lanes;

/** The {@link Upsizer} and the {@link Downsizer}. */
class ResizingTest {

    /** Half of the beats keep every lane, and the others any, or none. */
    private static List<Lanes> randomBeats(int laneBits, int lanes) {
        Random random = new Random(lanes);
        return listOf(
                400,
                beat -> new Lanes(
                        beat == 399 || random.nextInt(5) == 0,
                        random.nextBoolean() ? (1L << lanes) - 1 : random.nextLong(1L << lanes),
                        random.nextLong(1L << (laneBits * lanes))));
    }

    private static List<Lanes> gathered(List<Lanes> narrow, int laneBits, int inLanes, int outLanes) {
        List<Lanes> wide = new ArrayList<>();
        long keep = 0;
        long data = 0;
        int lane = 0;
        for (Lanes beat : narrow) {
            keep |= beat.keep() << lane;
            data |= beat.data() << (lane * laneBits);
            lane += inLanes;
            if (beat.last() || lane == outLanes) {
                wide.add(new Lanes(beat.last(), keep, data));
                keep = 0;
                data = 0;
                lane = 0;
            }
        }
        return wide;
    }

    private static List<Lanes> cut(Lanes wide, int laneBits, int outLanes) {
        if (wide.keep() == 0) {
            return wide.last() ? List.of(new Lanes(true, 0, 0)) : List.of();
        }
        List<Lanes> narrow = new ArrayList<>();
        long data = wide.data();
        for (long keep = wide.keep(); keep != 0; keep >>= outLanes) {
            if (keep % (1L << outLanes) != 0) {
                narrow.add(new Lanes(
                        wide.last() && keep >> outLanes == 0,
                        keep % (1L << outLanes),
                        data % (1L << (outLanes * laneBits))));
            }
            data >>= outLanes * laneBits;
        }
        return narrow;
    }

    @ParameterizedTest(name = "lanes of {0} bits, from {1} to {2}")
    @CsvSource({"1, 1, 1", "8, 1, 4", "5, 2, 6", "3, 3, 3", "1, 1, 7"})
    void theUpsizerGathersBeatsAndEndsEarlyWithAPacket(int laneBits, int inLanes, int outLanes) {
        List<Lanes> narrow = randomBeats(laneBits, inLanes);
        var upsizer = new Upsizer(laneBits, inLanes, outLanes);
        var bench = StreamBench.withStalls(upsizer);
        bench.sendBeats(upsizer.in, narrow);
        List<Lanes> wide = bench.receiveBeats(upsizer.out);

        bench.run(() -> {}, () -> {
            if (bench.sim.peek(upsizer.out.valid())) {
                assertThat(bench.sim.peek(upsizer.in.valid())).isTrue();
                assertThat(bench.sim.peek(upsizer.in.ready())).isEqualTo(bench.sim.peek(upsizer.out.ready()));
            }
        });

        assertThat(wide).isEqualTo(gathered(narrow, laneBits, inLanes, outLanes));
    }

    @ParameterizedTest(name = "lanes of {0} bits, from {1} to {2}")
    @CsvSource({"1, 1, 1", "8, 4, 1", "5, 6, 2", "3, 3, 3", "1, 7, 1"})
    void theDownsizerCutsBeatsAndLeavesOutEmptyPieces(int laneBits, int inLanes, int outLanes) {
        List<Lanes> wide = randomBeats(laneBits, inLanes);
        var downsizer = new Downsizer(laneBits, inLanes, outLanes);
        var bench = StreamBench.withStalls(downsizer);
        bench.sendBeats(downsizer.in, wide);
        List<Lanes> narrow = bench.receiveBeats(downsizer.out);

        bench.run();

        assertThat(narrow)
                .isEqualTo(wide.stream()
                        .flatMap(beat -> cut(beat, laneBits, outLanes).stream())
                        .toList());
    }

    @Test
    void aPacketOfFiveBytesGoesIntoTwoWordsAndBackAtAByteACycle() {
        List<Lanes> bytes = listOf(5, beat -> new Lanes(beat == 4, 1, 0xA1 + beat));
        var upsizer = new Upsizer(8, 1, 4);
        var up = StreamBench.atFullRate(upsizer);
        up.sendBeats(upsizer.in, bytes);
        List<Lanes> words = up.receiveBeats(upsizer.out);
        assertThat(up.run()).isEqualTo(5);
        assertThat(words).containsExactly(new Lanes(false, 0b1111, 0xA4A3A2A1L), new Lanes(true, 0b0001, 0xA5));

        var downsizer = new Downsizer(8, 4, 1);
        var down = StreamBench.atFullRate(downsizer);
        down.sendBeats(downsizer.in, words);
        List<Lanes> again = down.receiveBeats(downsizer.out);
        assertThat(down.run()).isEqualTo(5);
        assertThat(again).isEqualTo(bytes);
    }

    @Test
    void refusesSizesThatDoNotFit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Upsizer(8, 2, 3))
                .withMessage("outLanes must be a multiple of inLanes, but they are 3 and 2."
                        + " An Upsizer to a common multiple and then a Downsizer give any ratio.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Downsizer(8, 4, 0))
                .withMessage("outLanes must be at least 1, but is 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Downsizer(0, 4, 1))
                .withMessage("laneBits must be at least 1, but is 0");
    }
}
