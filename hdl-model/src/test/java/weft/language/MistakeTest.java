package weft.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static weft.hdl.Ops.select;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.HardwareException;
import weft.hdl.Memory;
import weft.hdl.Switch;
import weft.hdl.UInt;
import weft.hdl.When;
import weft.hdl.Word;
import weft.sim.Engine;
import weft.sim.Simulation;

/** Each mistake in a description is reported at the user's line, with its cause and a way to mend it. */
class MistakeTest {
    private record None() {}

    private static String mistake(Consumer<Scratch> behaviour) {
        return mistake(() -> new Scratch(behaviour));
    }

    private static String mistake(Supplier<Component<?>> top) {
        return catchThrowableOfType(HardwareException.class, () -> Circuit.elaborate(top.get()))
                .getMessage();
    }

    /** The source text of the line that a message starts with. */
    private static String blamed(String message) throws IOException {
        Matcher place = Pattern.compile("(\\w+\\.java):(\\d+): ").matcher(message);
        assertThat(place.lookingAt()).as(message).isTrue();
        return Files.readAllLines(Path.of("src/test/java/weft/language", place.group(1)))
                .get(Integer.parseInt(place.group(2)) - 1);
    }

    private static Arguments row(String blamedCode, String text, Consumer<Scratch> behaviour) {
        return Arguments.of(text, blamedCode, behaviour);
    }

    @Test
    void aMemoryThatIsTooLargeIsRefused() {
        assertThat(mistake(() -> new Hoard(1, (1 << 24) + 1))).contains("16777216 words", "has 16777217 words");
        assertThat(mistake(() -> new Hoard(65, 1 << 24))).contains("1073741824 bits", "of 65 bits");
    }

    private static final class Hoard extends Component<None> {
        final Memory<UInt> words;

        Hoard(int width, int depth) {
            super(new None());
            words = memory(UInt.bits(width), depth);
        }

        @Override
        protected void build() {}
    }

    static Stream<Arguments> mistakesInBuild() {
        return Stream.of(
                row(
                        "s.count.plus(s.step)",
                        "plus needs equal widths, but count has 4 bits and step has 3.\n  in top\n  Widen the narrower side: step.extend(4)",
                        s -> s.out.set(s.count.plus(s.step))),
                row(
                        "s.count.extend(5)",
                        "set needs equal widths, but out has 4 bits and the second has 5.\n  in top\n  Drop the high bits: value.truncate(4)",
                        s -> s.out.set(s.count.extend(5))),
                row("s.out.set(16)", "16 does not fit out, whose 4 bits hold 0 to 15.", s -> s.out.set(16)),
                row("s.count.plus(-1)", "-1 does not fit count", s -> s.out.set(s.count.plus(-1))),
                row(
                        "s.offset.plus(8)",
                        "8 does not fit offset, whose 4 bits hold -8 to 7.",
                        s -> s.out.set(s.offset.plus(8).asUInt())),
                row(
                        "s.count.slice(4, 1)",
                        "count has bits 3 down to 0, so not bits 4 down to 1.",
                        s -> s.out.set(s.count.slice(4, 1))),
                row(
                        "s.count.extend(2)",
                        "extend cannot narrow count from 4 bits to 2.",
                        s -> s.out.set(s.count.extend(2))),
                row(
                        "s.table.read(s.count)",
                        "table has 5 words and needs an address of width 3, but count has 4.",
                        s -> s.out.set(s.table.read(s.count))),
                row(
                        "select(s.step",
                        "select among 2 needs an index of width 1, but step has 3.",
                        s -> s.out.set(select(s.step, List.of(s.count, s.total)))),
                row("s.total.set(1)", "total is a register, which set cannot drive.", s -> s.total.set(1)),
                row("s.out.setNext(1)", "out is not a register, so setNext cannot load it.", s -> s.out.setNext(1)),
                row("s.count.set(1)", "count is an input, so only the parent can drive it.", s -> s.count.set(1)),
                row("s.echo.same.set(1)", "echo.same is an output of another component", s -> s.echo.same.set(1)),
                row("s.echo.stored.setNext(1)", "stored belongs to another component.", s -> s.echo.stored.setNext(1)),
                row(
                        "s.out.not().set(0)",
                        "is a computed value.",
                        s -> s.out.not().set(0)),
                row(
                        "s.out.set(s.echo.stored)",
                        "this reads top.echo.stored, which is neither",
                        s -> s.out.set(s.echo.stored)),
                row("UInt out = output", "out is never driven.", s -> s.echo.in.set(0)),
                row("instance(new Echo())", "echo.in is never driven.", s -> s.out.set(0)),
                row(
                        "s.out.set(7)",
                        "out is driven on only some paths, which would make a latch.",
                        s -> s.provided(s.flag, () -> s.out.set(7))),
                row(
                        "s.out.set(2)",
                        "out is driven again here, which always overwrites the assignment at Scratch.java",
                        s -> {
                            s.tieOff();
                            s.provided(s.flag, () -> s.total.setNext(1));
                            s.provided(s.flag, () -> s.out.set(1));
                            s.out.set(2);
                        }),
                row("s.out.set(s.out.plus(1))", "combinational loop: out -> out.", s -> {
                    s.echo.in.set(0);
                    s.out.set(s.out.plus(1));
                }),
                row("s.out.set(s.echo.same)", "combinational loop: out -> echo.in -> echo.same -> out.", s -> {
                    s.echo.in.set(s.out);
                    s.out.set(s.echo.same);
                }),
                row("s.out.set(3)", "combinational loop: out -> out.", s -> {
                    s.tieOff();
                    s.provided(s.out.any(), () -> s.out.set(3));
                }),
                row(
                        "return switchOn(phase)",
                        "the switch has no arm for [BUSY, DONE].",
                        s -> s.onPhase().is(Scratch.Phase.IDLE, s::tieOff)),
                row("Phase.DONE", "the switch already has an arm for DONE.", s -> {
                    Switch<Scratch.Phase> choice = s.onPhase().is(Scratch.Phase.DONE, s::tieOff);
                    choice.is(Scratch.Phase.DONE, s::tieOff);
                }),
                row("open.otherwise", "otherwise does not directly follow", s -> {
                    When open = s.provided(s.flag, s::tieOff);
                    s.total.setNext(1);
                    open.otherwise(s::tieOff);
                }),
                row(
                        "UInt out =",
                        "out.slice(3, 1) is never driven.",
                        s -> s.out.bit(0).set(true)),
                row(
                        "switchOn(step)",
                        "the switch has no arm for 1.",
                        s -> s.onStep().is(0, s::tieOff)),
                row("is(8", "8 does not fit step", s -> s.onStep().is(8, s::tieOff)),
                row(
                        "is(2",
                        "already has an arm for 2",
                        s -> s.onStep().is(2, () -> {}).is(2, () -> {})),
                row("write(", "a mask of 3 bits cannot divide the 4 bits", s -> s.table.write(s.step, s.count, s.step)),
                row(
                        "bit(s.step)",
                        "is a computed value.",
                        s -> s.out.bit(s.step).set(true)),
                row(
                        "0xFFFFFFFF",
                        "-1 does not fit the value, whose 32",
                        s -> UInt.constant(0xFFFFFFFF, 32).any()),
                row("return reg(", "a register cannot be declared in build().", s -> s.out.set(s.lateRegister())),
                row(
                        "check(condition",
                        "the message has places for 0 values, but 1 are given.",
                        s -> s.require(s.flag, "bad", s.count)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void mistakesInBuild(String text, String blamedCode, Consumer<Scratch> behaviour) throws IOException {
        String message = mistake(behaviour);
        assertThat(message).contains(text);
        String line = message.lines()
                .filter(candidate -> candidate.contains(text.lines().findFirst().orElseThrow()))
                .findFirst()
                .orElseThrow();
        assertThat(blamed(line)).contains(blamedCode);
    }

    @Test
    void wholeDesignMistakesComeTogether() {
        assertThat(mistake(s -> s.local().named("spare")))
                .contains("out is never", "echo.in is never", "spare is never");
    }

    @Test
    void aSliceMayRefineADefaultButNotBeLost() {
        assertThat(mistake(s -> {
                    s.tieOff();
                    s.out.slice(2, 1).set(3);
                    s.out.slice(3, 1).set(5);
                    s.provided(s.flag, () -> s.local().named("spare").bit(0).set(true));
                }))
                .containsOnlyOnce("is driven again")
                .contains("out.slice(2, 1) is driven again", "spare.bit(0) is driven on only some paths");
    }

    @Test
    void aHexadecimalIntIsToldItsMissingSuffix() {
        final class Ones extends Empty<None> {
            final UInt mask = reg(UInt.bits(32), 0xFFFFFFFF);

            Ones() {
                super(new None());
            }
        }
        assertThat(mistake(Ones::new)).contains("write 0xFFFFFFFFL.");
        assertThat(mistake(s -> s.out.set(-1))).doesNotContain("0x");
        assertThat(mistake(s -> s.count.extend(64).eq(0x8000_0000_0000_0001L))).contains("\"8000000000000001\", 16");
    }

    @Test
    void aRegisterBreaksALoop() {
        Scratch top = new Scratch(s -> {
            s.echo.in.set(s.out.plus(1));
            s.out.set(s.echo.late);
        });
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.step(5);
        assertThat(sim.peek(top.out)).isEqualTo(5);
    }

    @Test
    @SuppressWarnings({"unchecked", "rawtypes"}) // javac refuses the comparison unless it is cheated.
    void signedAndUnsignedDoNotMix() {
        assertThat(mistake(s -> ((Word) s.count).lt(s.offset)))
                .contains("lt needs equal types, but count is UInt.bits(4) and offset is SInt.bits(4).");
    }

    private abstract static class Empty<P extends Record> extends Component<P> {
        Empty(P params) {
            super(params);
        }

        @Override
        protected void build() {}
    }

    @Test
    void fieldsMustNameEverythingOnce() {
        final class Twice extends Empty<None> {
            final UInt first = input(UInt.bits(1));
            final UInt second = first;

            Twice() {
                super(new None());
            }
        }
        final class Clash extends Empty<None> {
            final List<UInt> end = List.of(input(UInt.bits(1)));
            final UInt end_0 = input(UInt.bits(1));

            Clash() {
                super(new None());
            }
        }
        final class Nameless extends Empty<None> {
            Nameless() {
                super(new None());
                input(Bool.TYPE);
            }
        }
        final class Loose extends Empty<None> {
            Bool flag = input(Bool.TYPE);

            Loose() {
                super(new None());
            }
        }
        final class Orphan extends Empty<None> {
            final Scratch.Echo echo = new Scratch.Echo();

            Orphan() {
                super(new None());
            }
        }
        assertThat(mistake(Twice::new)).contains("first and second hold the same hardware");
        assertThat(mistake(Clash::new)).contains("end.0 and end_0 would both be end_0_i in Verilog");
        assertThat(mistake(Nameless::new)).contains("this port is in no field");
        assertThat(mistake(Loose::new)).contains("the field flag holds hardware, but is not final");
        assertThat(mistake(Orphan::new)).contains("echo holds a component that is not a child", "instance(...)");
    }

    @Test
    void parametersMustDecideTheHardware() {
        record Table(int[] entries) {}
        final class Tabled extends Empty<Table> {
            Tabled() {
                super(new Table(new int[1]));
            }
        }
        final class Sneaky extends Empty<None> {
            final int step;

            Sneaky(int step) {
                super(new None());
                this.step = step;
            }
        }
        final class Pair extends Empty<None> {
            final List<Sneaky> halves = List.of(instance(new Sneaky(1)), instance(new Sneaky(2)));

            Pair() {
                super(new None());
            }
        }
        assertThat(mistake(Tabled::new))
                .contains("the parameter entries holds a int[], which cannot be compared by value");
        assertThat(mistake(Pair::new))
                .contains("the field step differs from the one in top.halves_0", "in top.halves_1");
    }

    @Test
    void aComponentIsElaboratedOnce() {
        Scratch top = new Scratch(Scratch::tieOff);
        assertThat(Circuit.elaborate(top).name()).isEqualTo("scratch");
        assertThat(mistake(() -> top)).contains("already part of a circuit");
    }
}
