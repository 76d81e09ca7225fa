package weft.cosim;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import weft.circuits.Linters;
import weft.cosim.replay.Comparison;
import weft.cosim.replay.Replay;
import weft.cosim.replay.Subject;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Rom;
import weft.hdl.UInt;
import weft.verilog.Verilog;

/** Names, widths and messages that have tripped other generators. */
@Tag("tools")
class AwkwardComponentTest {
    private static final String MESSAGE = "100% \"sure\" \\n `define é $finish; // {}";

    private record Params(String verilator) {}

    private static final class Table extends Component<Params> {
        final UInt address = input(UInt.below(3));
        final UInt word = output(UInt.bits(4));
        private final Rom<UInt> table;

        Table(int first) {
            super(new Params(""));
            table = rom(UInt.bits(4), listOf(3, index -> UInt.constant(first + index, 4)));
        }

        @Override
        protected void build() {
            word.set(table.read(address));
        }
    }

    private static final class Awkward extends Component<Params> {
        final List<UInt> end = Stream.of(32, 33, 64, 65, 81, 128, 300)
                .map(width -> input(UInt.bits(width)))
                .toList();
        final List<UInt> eval =
                end.stream().map(port -> output(UInt.bits(port.width()))).toList();
        final UInt a__b = input(UInt.bits(3));
        final UInt größe = input(UInt.bits(8));
        final Bool switch_ = input(Bool.TYPE);
        final UInt $out = output(UInt.bits(16));
        final UInt shifted = output(UInt.bits(8));
        private final Bool weak = wire(Bool.TYPE);
        private final Bool logic = a__b.le(7);
        private final Bool config = a__b.lt(0).or(switch_);
        private final Memory<Bool> edge = memory(Bool.TYPE, 5);
        private final UInt zero = wire(UInt.bits(3));
        private final List<Table> awkward = List.of(instance(new Table(1)), instance(new Table(9)));

        Awkward() {
            super(new Params("lint_off */\n`error synthesis translate_off \\"));
        }

        @Override
        protected void build() {
            for (int port : range(end.size())) {
                eval.get(port).set(end.get(port));
            }
            zero.set(0);
            weak.set(false);
            when(logic, () -> weak.set(true));
            edge.write(a__b, config);
            awkward.forEach(table -> table.address.set(a__b.truncate(2)));
            shifted.set(UInt.constant(1, 8).shiftLeft(größe));
            $out.set(concat(
                            awkward.get(0).word,
                            awkward.get(1).word,
                            weak.named("end"),
                            edge.read(a__b).named("end"),
                            a__b.lt(zero).named("0 weird/name"),
                            config)
                    .extend(16));
            check(größe.xor(größe.not()).all(), MESSAGE, größe);
        }
    }

    /** Its memory is cleared in pieces, of which the last is short. */
    private static final class Deep extends Component<Params> {
        static final int DEPTH = 1101;

        final UInt address = input(UInt.below(DEPTH));
        final Bool word = output(Bool.TYPE);
        private final Memory<Bool> words = memory(Bool.TYPE, DEPTH);

        Deep() {
            super(new Params(""));
        }

        @Override
        protected void build() {
            word.set(words.read(address));
            words.write(address, Bool.TRUE);
        }
    }

    private final Circuit circuit = Circuit.elaborate(new Awkward());

    @Test
    void everyWordOfADeepMemoryStartsAtZero() {
        Deep deep = new Deep();
        Circuit elaborated = Circuit.elaborate(deep);
        Verilog verilog = Verilog.of(elaborated);

        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.yosys(verilog)).isEmpty();
        Cosim.of(elaborated)
                .withSimulator(Simulator.ICARUS)
                .run(sim -> {
                    for (int address : range(Deep.DEPTH)) {
                        sim.poke(deep.address, address);
                        sim.step();
                    }
                })
                .assertMatch();
    }

    @Test
    void everyToolAcceptsIt() {
        Verilog verilog = Verilog.of(circuit);
        assertThat(verilog.files().keySet())
                .filteredOn(name -> name.endsWith(".v"))
                .as("the tables share a module")
                .hasSize(2);
        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.icarus(verilog)).isEmpty();
        assertThat(Linters.yosys(verilog)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Simulator.class)
    void itCoSimulates(Simulator simulator) {
        Cosim.of(circuit).withSimulator(simulator).withCycles(300).run().assertMatch();
    }

    @ParameterizedTest
    @EnumSource(Simulator.class)
    void aCheckThatFailsOnlyInTheVerilogIsAMismatchWithItsMessageIntact(Simulator simulator) {
        Subject subject = Subject.underRandomInputs(circuit, 10, 1);
        Map<String, String> broken = new LinkedHashMap<>(subject.verilog().files());
        broken.replaceAll((name, text) -> text.replace("== 8'd255", "!= 8'd255"));
        try (Replay replay = new Replay(subject, broken, simulator.tool(), Replay.TIME_LIMIT)) {
            Comparison.Difference mismatch = replay.run().difference().orElseThrow();
            assertThat(mismatch.cycle()).isZero();
            assertThat(mismatch.verilog()).contains("check failed: " + MESSAGE.replace("{}", ""));
        }
    }
}
