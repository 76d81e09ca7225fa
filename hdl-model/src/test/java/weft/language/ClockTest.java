package weft.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Clock;
import weft.hdl.Component;
import weft.hdl.HardwareException;
import weft.hdl.Memory;
import weft.hdl.ReadyValid;
import weft.hdl.Reset;
import weft.hdl.SyncMemory;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.parts.Fifo;
import weft.parts.Synchronizer;
import weft.sim.CheckFailedException;
import weft.sim.Engine;
import weft.sim.Simulation;

/** Clock domains: how they run, and the mistakes that elaboration finds in them. */
class ClockTest {
    /** A counter on each of two clocks, and some more whose behaviour a test gives as a lambda. */
    private static final class Pair extends Component<Pair.Params> {
        record Params(Reset reset) {}

        final Clock fast = mainClock(Reset.SYNC_HIGH, 250);
        final Clock slow = clock(params.reset(), 100);
        final Bool go = input(Bool.TYPE);
        final UInt quick = reg(UInt.bits(8), 0);
        final UInt steady = on(slow, reg(UInt.bits(8), 7));
        final UInt spare = on(slow, regNoReset(UInt.bits(8)));
        final Bool seen = on(slow, output(Bool.TYPE));
        final Memory<UInt> words = memory(UInt.bits(8), 256);
        final SyncMemory<UInt> recent = syncMemory(UInt.bits(8), 256);
        final Synchronizer crossing = instance(new Synchronizer(), fast, slow);
        private final Consumer<Pair> more;

        Pair(Reset reset, Consumer<Pair> more) {
            super(new Params(reset));
            this.more = more;
        }

        @Override
        protected void build() {
            quick.setNext(quick.plus(1));
            steady.setNext(steady.plus(1));
            crossing.in.set(go);
            seen.set(crossing.out);
            more.accept(this);
        }

        void provided(Bool condition, Runnable block) {
            when(condition, block);
        }

        UInt through(UInt value) {
            UInt local = wire(UInt.bits(8));
            local.set(value);
            return local;
        }

        void require(Bool condition) {
            check(condition, "no");
        }
    }

    @Test
    void clocksRunAtTheirFrequencies() {
        Pair top = new Pair(Reset.SYNC_HIGH, pair -> {});
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.step(50);
        assertThat(List.of(sim.cycle(), sim.peek(top.quick), sim.peek(top.steady)))
                .containsExactly(50L, 50L, 27L);
        sim.step(top.slow);
        assertThat(List.of(sim.cycle(), sim.peek(top.quick), sim.peek(top.steady)))
                .containsExactly(52L, 52L, 28L);
    }

    @ParameterizedTest
    @CsvSource({"SYNC_HIGH, 9", "SYNC_LOW, 9", "ASYNC_HIGH, 7", "ASYNC_LOW, 7"})
    void onlyAnAsynchronousResetActsWithoutAnEdge(Reset reset, long afterPulse) {
        Pair top = new Pair(reset, pair -> pair.spare.setNext(pair.spare.plus(1)));
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.edge(top.slow);
        sim.edge(top.slow);
        sim.holdReset(top.slow, true);
        assertThat(sim.peek(top.steady)).isEqualTo(afterPulse);
        sim.holdReset(top.slow, false);
        assertThat(sim.peek(top.steady)).isEqualTo(afterPulse);

        sim.holdReset(top.slow, true);
        sim.edge(top.slow, top.fast);
        assertThat(List.of(sim.peek(top.quick), sim.peek(top.steady), sim.peek(top.spare)))
                .containsExactly(1L, 7L, 3L);
    }

    @Test
    void aBitCrossesAfterOneEdgeOfItsClockAndTwoOfTheOther() {
        Pair top = new Pair(Reset.SYNC_HIGH, pair -> {});
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.poke(top.go, true);
        for (Clock clock : List.of(top.slow, top.slow, top.fast, top.slow, top.slow)) {
            assertThat(sim.peek(top.seen)).isFalse();
            sim.edge(clock);
        }
        assertThat(sim.peek(top.seen)).isTrue();
    }

    @Test
    void aCheckFailsAtTheEdgeOfTheClockThatItReads() {
        Pair top = new Pair(Reset.SYNC_HIGH, pair -> pair.require(pair.steady.ne(7)));
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.edge(top.fast);
        assertThatThrownBy(() -> sim.edge(top.slow)).isInstanceOf(CheckFailedException.class);
    }

    private static Arguments row(String message, String code, Consumer<Pair> behaviour) {
        return Arguments.of(message, code, behaviour);
    }

    static Stream<Arguments> aCrossingIsAnErrorAtItsLine() {
        String intoSpare = "spare is on slow, but depends on ";
        return Stream.of(
                row(
                        "where it gets fast and then slow",
                        "setNext",
                        p -> p.spare.bit(0).setNext(p.crossing.in)),
                row(
                        intoSpare + "recent.readNextCycle",
                        "setNext",
                        p -> p.spare.setNext(p.recent.readNextCycle(p.quick, p.go))),
                row(intoSpare + "quick, which is on fast", "setNext", p -> p.spare.setNext(p.quick.plus(1))),
                row(intoSpare + "go", "setNext", p -> p.provided(p.go, () -> p.spare.setNext(1))),
                row(intoSpare + "quick", "setNext", p -> p.spare.setNext(p.through(p.quick))),
                row(intoSpare + "words", "setNext", p -> p.spare.setNext(p.words.read(p.steady))),
                row("words is on fast, but depends on steady", "write", p -> p.words.write(p.steady, p.quick)),
                row("seen is on slow, but depends on go", "seen.set", p -> p.provided(p.go, () -> p.seen.set(true))),
                row(
                        "crossing.in is on fast, but depends on seen",
                        "in.set",
                        p -> p.provided(p.seen, () -> p.crossing.in.set(true))),
                row(
                        "quick is on fast, but depends on crossing.out",
                        "setNext",
                        p -> p.quick.bit(0).setNext(p.crossing.out)),
                row(
                        "the check of quick is on fast, but depends on steady",
                        "check(",
                        p -> p.require(p.quick.ne(p.steady))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void aCrossingIsAnErrorAtItsLine(String message, String code, Consumer<Pair> behaviour) throws IOException {
        String said = catchThrowableOfType(
                        HardwareException.class, () -> Circuit.elaborate(new Pair(Reset.ASYNC_LOW, behaviour)))
                .getMessage();
        assertThat(said).contains(message, "Synchronizer").startsWith("ClockTest.java:");
        int line = Integer.parseInt(said.split(":", -1)[1]);
        assertThat(Files.readAllLines(Path.of("src/test/java/weft/language/ClockTest.java"))
                        .get(line - 1))
                .contains(code);
    }

    /** A component whose constructor a test gives as a lambda. */
    private static final class Declaring extends Component<Declaring.Params> {
        record Params() {}

        private final Clock slow = clock(Reset.SYNC_HIGH, 10);
        private final Object member;

        Declaring(Function<Declaring, Object> declaration) {
            super(new Params());
            member = declaration.apply(this);
        }

        @Override
        protected void build() {}

        static Stream<Arguments> mistakes() {
            Clock foreign = new Pair(Reset.SYNC_HIGH, pair -> {}).slow;
            return Stream.of(
                    row("Synchronizer has 2 clocks, but is given 1", d -> d.instance(new Synchronizer())),
                    row("Fifo has 1 clock, but is given 2", d -> d.instance(new Fifo<>(Bool.TYPE, 2), d.slow, d.slow)),
                    row("instance(child, clock)", d -> d.on(d.slow, d.instance(new Fifo<>(Bool.TYPE, 2)))),
                    row("takes the clock of what it reads", d -> d.on(d.slow, d.wire(Bool.TYPE))),
                    row("belongs to another component", d -> d.on(foreign, d.input(Bool.TYPE))),
                    row(
                            "already declared",
                            d -> List.of(d.mainClock(Reset.SYNC_LOW, 1), d.mainClock(Reset.SYNC_LOW, 1))),
                    row("already placed", d -> d.on(d.mainClock(Reset.SYNC_LOW, 1), d.on(d.slow, d.input(Bool.TYPE)))),
                    row("member.ready of the same stream is on slow", d -> {
                        ReadyValid<Bool> stream = d.input(ReadyValid.of(Bool.TYPE));
                        d.on(d.slow, stream.ready());
                        return stream;
                    }),
                    row("but has 0.0", d -> d.clock(Reset.SYNC_LOW, 0)),
                    row(
                            "this clock is in no field",
                            d -> d.clock(Reset.SYNC_LOW, 1).toString()),
                    row("would both be slow_clk_i", d -> d.withName("slow_clk_i", d.input(Bool.TYPE))),
                    row(
                            "would both be both",
                            d -> d.mainClock(Reset.SYNC_LOW, 1).withNames("both", "both")),
                    row("\"input\" cannot be the name", d -> d.withName("input", d.input(Bool.TYPE))),
                    row("\"a b_valid\" cannot be the name", d -> d.withName("a b", d.input(Valid.of(Bool.TYPE)))),
                    row("only this component's own ports", d -> d.withName("kept", d.reg(Bool.TYPE, false))));
        }

        private static Arguments row(String message, Function<Declaring, Object> declaration) {
            return Arguments.of(message, declaration);
        }
    }

    static Stream<Arguments> mistakesInDeclarations() {
        return Declaring.mistakes();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void mistakesInDeclarations(String message, Function<Declaring, Object> declaration) {
        assertThatThrownBy(() -> Circuit.elaborate(new Declaring(declaration)))
                .isInstanceOf(HardwareException.class)
                .hasMessageStartingWith("ClockTest.java:")
                .hasMessageContaining(message);
    }
}
