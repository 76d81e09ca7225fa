package weft.chip.reliable;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.circuits.Dice;
import weft.hdl.Clock;

class ReliableLinkTest {
    private static final LinkBench.Periods EVEN = new LinkBench.Periods(1000, 1000);

    /** Two boards whose oscillators differ a little, each with a word clock that is a little faster than its network's. */
    private static final LinkBench.Periods ONE = new LinkBench.Periods(1000, 971);

    private static final LinkBench.Periods OTHER = new LinkBench.Periods(1003, 983);

    private static LinkBench twoBoards(long seed) {
        return new LinkBench(LinkBench.params(4, 16, 0, 8), ONE, OTHER, seed);
    }

    private static void send(LinkBench bench, long flits) {
        bench.ends.forEach(end -> end.unsent += flits);
    }

    @Test
    @Tag("campaign")
    void aMillionFlitsEachWayArriveOnceIntactAndInOrderAlthoughOneWordInAThousandIsDamaged() {
        LinkBench bench = twoBoards(1);
        bench.errorRate = 0.001;
        send(bench, 1_000_000);
        long cycles = bench.runUntil(bench::isDone, 1_200_000);
        assertThat(bench.ends).allSatisfy(end -> assertThat(end.received).isEqualTo(1_000_000));
        assertThat(bench.wordsDamaged).isBetween(1900L, 2400L);
        assertThat(bench.ends.get(0).resent).isGreaterThan(bench.wordsDamaged);
        assertThat(1e6 / cycles).isGreaterThan(0.9);
    }

    @ParameterizedTest(name = "{0} channels of {1} flits, words of {2} bits")
    @CsvSource({"4, 16, 0, 971", "1, 64, 0, 971", "4, 16, 64, 320", "2, 32, 32, 190"})
    void withoutErrorsItCarriesAFlitInNearlyEveryCycle(int channels, int bufferFlits, int wordBits, long wordPeriod) {
        LinkBench bench = new LinkBench(
                LinkBench.params(channels, bufferFlits, wordBits, 8),
                new LinkBench.Periods(1000, wordPeriod),
                new LinkBench.Periods(1003, wordPeriod + 1),
                1);
        send(bench, 10_000);
        bench.runUntil(() -> bench.ends.get(0).received > 500, 5000);
        long before = bench.ends.get(0).received;
        bench.run(5000);
        assertThat((bench.ends.get(0).received - before) / 5000.0).isGreaterThan(0.99);
        assertThat(bench.ends).allMatch(end -> end.resent == 0);
    }

    /** The bench's chip frees a slot in the cycle after its flit came, and a wire would bring the credit back within that cycle. */
    @ParameterizedTest
    @CsvSource({"0, 1", "0, 8", "64, 8", "16, 30"})
    void aFlitAndItsCreditTakeTheCyclesThatTheParametersState(int wordBits, int delay) {
        LinkBench bench = new LinkBench(LinkBench.params(2, 4, wordBits, delay), EVEN, EVEN, 1);
        bench.runUntil(bench::isUp, 5000);
        bench.run(1000);
        bench.ends.get(0).unsent = 1;
        bench.run(1);
        long there = bench.runUntil(() -> bench.ends.get(1).received == 1, 1000);
        long back = bench.runUntil(bench::isDone, 1000) - 1;
        assertThat(there).isEqualTo(bench.params.flitCycles());
        assertThat(there + back).isEqualTo(bench.params.roundTrip());
    }

    @Test
    void anIdleLinkSendsNoWords() {
        LinkBench bench = twoBoards(1);
        bench.errorRate = 0.2;
        send(bench, 300);
        bench.runUntil(bench::isDone, 100_000);
        bench.run(200);
        long words = bench.ends.get(0).words + bench.ends.get(1).words;
        bench.run(2000);
        assertThat(bench.ends.get(0).words + bench.ends.get(1).words).isEqualTo(words);
        assertThat(bench.isUp()).isTrue();
    }

    @Test
    void itRecoversFromAnOutageOfTenThousandCycles() {
        LinkBench bench = twoBoards(2);
        send(bench, 3000);
        bench.runUntil(() -> bench.ends.get(0).received > 1000, 5000);
        bench.errorRate = 1;
        bench.run(100);
        long received = bench.ends.get(0).received;
        bench.run(9900);
        assertThat(bench.ends).noneMatch(LinkBench.End::isUp);
        assertThat(bench.ends.get(0).received).isEqualTo(received);

        bench.errorRate = 0;
        assertThat(bench.runUntil(() -> bench.ends.get(0).received > received, 1000))
                .isLessThan(3L * bench.params.patience());
        bench.runUntil(bench::isDone, 3000);
        assertThat(bench.isUp()).isTrue();
    }

    @ParameterizedTest(name = "end {0} by {1} cycles")
    @CsvSource({"0, 5", "1, 5", "0, 250", "1, 270", "0, 10000", "1, 10000"})
    void eitherEndMayStartLate(int late, int cycles) {
        LinkBench bench = twoBoards(cycles);
        bench.errorRate = 0.01;
        bench.ends.get(late).holdReset(true);
        send(bench, 1000);
        bench.run(cycles);
        assertThat(bench.ends).noneMatch(LinkBench.End::isUp);
        bench.ends.get(late).holdReset(false);
        bench.runUntil(bench::isDone, 5000);
        assertThat(bench.ends).allMatch(end -> end.received == 1000);
    }

    @Test
    void aResetOfOneEndStopsTheLinkUntilTheOtherIsResetToo() {
        LinkBench bench = twoBoards(3);
        LinkBench.End fresh = bench.ends.get(0);
        LinkBench.End old = bench.ends.get(1);
        send(bench, 2000);
        bench.runUntil(() -> old.received > 500, 5000);
        reset(bench, fresh, 10);
        bench.runUntil(old::hasFailed, 100);
        long received = old.received;
        bench.run(3000);
        assertThat(List.of(fresh.received, old.received)).containsExactly(0L, received);
        assertThat(bench.ends).noneMatch(LinkBench.End::isUp);

        reset(bench, old, 10);
        bench.runUntil(bench::isDone, 5000);
        assertThat(bench.ends).allMatch(end -> end.received > 1000 && !end.hasFailed());
    }

    /** The bench fails at any flit that is not the next of the life that the receiver first heard from. Many resets fall into the bring-up. */
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3})
    void resetsAtAnyMomentNeverLetADamagedFlitThrough(long seed) {
        Random random = new Random(seed);
        LinkBench bench = twoBoards(seed);
        bench.errorRate = 0.05;
        send(bench, Integer.MAX_VALUE);
        long received = 0;
        for (int round = 0; round < 150; round++) {
            bench.run(bench.params.deafCycles() - 30 + random.nextInt(160));
            received += bench.ends.get(0).received + bench.ends.get(1).received;
            reset(bench, bench.ends.get(random.nextInt(2)), 5 + random.nextInt(10));
        }
        assertThat(received).isGreaterThan(500);
    }

    @Test
    void aWordClockMayBeResetAloneAndLosesNothing() {
        Random random = new Random(5);
        LinkBench bench = new LinkBench(
                LinkBench.params(2, 8, 64, 5), new LinkBench.Periods(1000, 400), new LinkBench.Periods(1300, 700), 5);
        send(bench, 3000);
        for (int round = 0; round < 100; round++) {
            LinkBench.End end = bench.ends.get(random.nextInt(2));
            Clock clock = random.nextBoolean() ? end.link.txClock : end.link.rxClock;
            end.sim.holdReset(clock, true);
            bench.run(6 + random.nextInt(10));
            end.sim.holdReset(clock, false);
            bench.run(random.nextInt(200));
        }
        assertThat(bench.ends).allMatch(end -> end.received > 500 && end.resent > 100);
        bench.runUntil(bench::isDone, 30_000);
    }

    static LongStream seeds() {
        return LongStream.range(0, 24);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void anySizeWorksAtAnyClocksUnderHeavyDamage(long seed) {
        Dice dice = new Dice(seed);
        LinkParams params = LinkBench.params(
                dice.among(List.of(1, 2, 3, 12)),
                dice.among(List.of(1, 2, 3, 8, 17)),
                dice.among(List.of(0, 0, 13, 32, 64, 500)),
                1 + dice.below(20));
        Supplier<LinkBench.Periods> periods =
                () -> new LinkBench.Periods(500 + dice.below(1500), 300 + dice.below(1500));
        LinkBench bench = new LinkBench(params, periods.get(), periods.get(), seed);
        bench.errorRate = dice.among(List.of(0.0, 0.02, 0.3)) / params.wordsPerFrame();
        bench.ends.forEach(end -> end.eagerness = dice.among(List.of(1.0, 0.3, 0.02)));
        send(bench, 200);
        bench.runUntil(bench::isDone, 2_000_000);
        assertThat(bench.ends).allMatch(end -> end.received == 200 && (bench.errorRate > 0 || end.resent == 0));
    }

    private static void reset(LinkBench bench, LinkBench.End end, int cycles) {
        end.holdReset(true);
        bench.run(cycles);
        end.holdReset(false);
    }
}
