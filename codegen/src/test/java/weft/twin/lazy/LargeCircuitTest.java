package weft.twin.lazy;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.twin.Twin;
import weft.verilog.Verilog;

/** Circuits far deeper than the stack, and far larger than a method that HotSpot will compile, which the twin refuses to load. */
class LargeCircuitTest {
    private record Params(int size) {}

    private static final class Chain extends Component<Params> {
        final UInt in = input(UInt.bits(32));
        final UInt out = output(UInt.bits(32));

        Chain(int operations) {
            super(new Params(operations));
        }

        @Override
        protected void build() {
            UInt value = in;
            for (int step = 0; step < params.size() / 2; step++) {
                value = value.xor(step + 1).plus(in);
            }
            out.set(value);
        }
    }

    /** Each register has ten operations of its own, under a condition of its own. */
    private static final class Wide extends Component<Params> {
        final UInt in = input(UInt.bits(16));
        final UInt out = output(UInt.bits(16));
        private final List<UInt> cells = listOf(params.size() / 10, index -> reg(UInt.bits(16), index));

        Wide(int operations) {
            super(new Params(operations));
        }

        @Override
        protected void build() {
            UInt sum = in;
            for (int index : range(cells.size())) {
                UInt cell = cells.get(index);
                UInt before = cells.get((index + cells.size() - 1) % cells.size());
                when(
                        in.xor(cell).bit(index % 16),
                        () -> cell.setNext(cell.times(before)
                                .plus(in)
                                .xor(index)
                                .minus(before.not())
                                .or(1)));
                sum = sum.plus(cell);
            }
            out.set(sum);
        }
    }

    @Test
    @Tag("slow")
    void aChainOfAHundredThousandOperationsNeedsNoDeepStack() {
        int expected = 12_345;
        for (int step = 0; step < 50_000; step++) {
            expected = (expected ^ (step + 1)) + 12_345;
        }
        Chain top = new Chain(100_000);
        Circuit circuit = Circuit.elaborate(top);
        for (Engine engine : List.of(Engine.interpreter(), Twin.engine())) {
            Simulation sim = Simulation.start(circuit, engine);
            sim.poke(top.in, 12_345);
            assertThat(sim.peek(top.out)).isEqualTo(Integer.toUnsignedLong(expected));
        }
        assertThat(Verilog.of(circuit).files().get("chain_size100000.v").lines())
                .allMatch(line -> line.length() <= 120);
    }

    @Test
    @Tag("slow")
    void fiftyThousandOperationsInOneModuleStayCompilable() {
        Wide top = new Wide(50_000);
        Circuit circuit = Circuit.elaborate(top);
        Simulation twin = Simulation.start(circuit, Twin.engine());
        Simulation reference = Simulation.start(circuit, Engine.interpreter());
        for (int cycle = 0; cycle < 10; cycle++) {
            for (Simulation sim : List.of(twin, reference)) {
                sim.poke(top.in, cycle * 6007L);
                sim.step();
            }
            assertThat(twin.peek(top.out)).isEqualTo(reference.peek(top.out));
        }
    }
}
