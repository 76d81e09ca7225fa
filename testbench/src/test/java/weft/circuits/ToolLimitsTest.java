package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.pack;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import weft.cosim.replay.Comparison;
import weft.cosim.replay.Replay;
import weft.cosim.replay.Subject;
import weft.eda.Tool;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Rom;
import weft.hdl.UInt;
import weft.hdl.When;
import weft.verilog.Verilog;

/** Components whose plain translation would pass one of the tools' limits. */
class ToolLimitsTest {
    private static final int WIDEST = 65_536;
    private static final int ARMS = 1500;

    enum Excess {
        ARMS,
        NESTING,
        LITERALS,
        PARTS,
        WORDS
    }

    record Params(Excess excess, String note) {}

    private static final class Large extends Component<Params> {
        private final int bits =
                params.excess() == Excess.LITERALS ? WIDEST : params.excess() == Excess.PARTS ? 4096 : 8;
        private final Random random = new Random(1);

        final UInt key = input(UInt.bits(11));
        final UInt a = input(UInt.bits(bits));
        final UInt y = output(UInt.bits(bits));

        private final UInt held = reg(UInt.bits(bits), constant());
        private final Memory<UInt> words = memory(UInt.bits(bits), 3);
        private final Rom<UInt> table = rom(UInt.bits(bits), listOf(2, word -> constant()));

        Large(Excess excess) {
            super(new Params(excess, excess == Excess.WORDS ? "n".repeat(20_000) : ""));
        }

        private UInt constant() {
            return UInt.constant(new BigInteger(bits, random).setBit(bits - 1), bits);
        }

        @Override
        protected void build() {
            UInt more = switch (params.excess()) {
                case ARMS -> arms();
                case NESTING -> nest(0);
                case LITERALS -> literals();
                case PARTS -> parts();
                case WORDS -> wordy();
            };
            y.set(held.xor(more).xor(words.read(key.truncate(2))).xor(table.read(key.truncate(1))));
        }

        /** The conditions overlap, so only the first that holds may count. */
        private UInt arms() {
            UInt chosen = wire(UInt.bits(bits));
            chosen.set(0);
            When chain = when(key.eq(0), () -> held.setNext(a));
            for (int arm = 1; arm < ARMS; arm++) {
                UInt value = a.plus(arm % 256);
                int limit = arm;
                chain.elseWhen(key.le(limit), () -> {
                    held.setNext(value);
                    chosen.set(value.not());
                    if (limit % 100 == 0) {
                        check(key.eq(limit), "an earlier arm was passed over");
                    }
                });
            }
            chain.otherwise(() -> words.write(key.truncate(2), a));
            return chosen;
        }

        /** Some levels assign before the next, and some after it, which then wins. */
        private UInt nest(int level) {
            if (level < 400) {
                when(key.ge(5L * level + 1), () -> {
                            held.setNext(a.plus(level % 256));
                            nest(level + 1);
                            when(key.eq(7L * level % 2048), () -> held.setNext(a.not()));
                        })
                        .elseWhen(a.bit(0), () -> words.write(key.truncate(2), a.xor(level % 256)));
            }
            return a;
        }

        private UInt literals() {
            when(a.ne(constant()).and(key.bit(3)), () -> held.setNext(a.plus(constant())));
            when(key.bit(4), () -> words.write(key.slice(6, 5), constant()));
            check(a.ne(constant()), "it is {}", a.not());
            return pack(key.asSInt().extend(bits)).xor(mux(key.bit(2), constant(), a));
        }

        /** Every other bit of the input is left unread. */
        private UInt parts() {
            List<Bool> scattered = listOf(bits, bit -> a.bit(bit * 14 % bits));
            held.setNext(UInt.fromBits(scattered));
            return UInt.fromBits(scattered).shiftRight(1001);
        }

        private UInt wordy() {
            UInt sum = a.plus(1).named("v".repeat(20_000) + "a").plus(a.plus(2).named("v".repeat(20_000) + "b"));
            check(
                    key.ne(0).or(a.ne(77)),
                    "é%".repeat(5000) + " {}".repeat(300),
                    Collections.nCopies(300, a).toArray(UInt[]::new));
            return sum;
        }
    }

    private static Subject subject(Excess excess) {
        return Subject.underRandomInputs(Circuit.elaborate(new Large(excess)), excess == Excess.LITERALS ? 12 : 200, 1);
    }

    private static Comparison replay(Subject subject, Map<String, String> rtl, Tool simulator) {
        try (Replay replay = new Replay(subject, rtl, simulator, Duration.ofMinutes(10))) {
            return replay.run();
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag("tools")
    void equalsTheTwinInIcarus(Excess excess) {
        Subject subject = subject(excess);
        assertThat(replay(subject, subject.verilog().files(), Tool.IVERILOG).difference())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    @Tag("campaign")
    void isCleanInVerilatorAndYosys(Excess excess) {
        Verilog verilog = subject(excess).verilog();
        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.yosys(verilog, "hierarchy -check; proc -noopt")).isEmpty();
    }

    @Test
    @Tag("campaign")
    void manyArmsEqualTheTwinInVerilator() {
        Subject subject = subject(Excess.ARMS);
        assertThat(replay(subject, subject.verilog().files(), Tool.VERILATOR).difference())
                .isEmpty();
    }

    @Test
    @Tag("tools")
    void aLongMessageIsPrintedWhole() {
        Large large = new Large(Excess.WORDS);
        Subject subject = Subject.of(Circuit.elaborate(large), simulation -> {
            simulation.poke(large.a, 78);
            simulation.step(2);
        });
        Map<String, String> rtl = new HashMap<>(subject.verilog().files());
        rtl.replaceAll((name, text) -> text.replace("!= 8'd77", "!= 8'd78"));
        assertThat(replay(subject, rtl, Tool.IVERILOG).difference().toString())
                .contains("check failed: " + "é%".repeat(5000) + " 78".repeat(300));
    }
}
