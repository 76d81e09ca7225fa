package weft.twin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Fifo;
import weft.sim.Engine;
import weft.sim.Simulation;

/** Slices, write masks, switches on numbers and peeks inside, against plain Java, on both engines. */
class PartsOfSignalsTest {
    private record None() {}

    static Stream<Engine> engines() {
        return Stream.of(Engine.interpreter(), Twin.engine());
    }

    private static final class Registers extends Component<None> {
        record Request(UInt data, UInt strb, UInt dest) implements Bundle<Request> {}

        // The type is written in place, which javac must be able to infer.
        final AxiStream<Request> in =
                input(AxiStream.of(Type.ofRecord(f -> new Request(f.bits(32), f.bits(4), f.bits(2)))));
        final UInt out = output(UInt.bits(32));
        final UInt control = reg(UInt.bits(16), 0x1234);
        final UInt swapped = wire(UInt.bits(16));
        final Bool odd = control.bit(0).xor(control.bit(8));
        final Fifo<UInt> log = instance(new Fifo<>(UInt.bits(16), 2));
        private final Memory<UInt> words = memory(UInt.bits(32), 3);

        Registers() {
            super(new None());
        }

        @Override
        protected void build() {
            Request request = in.beat();
            in.ready().set(true);
            out.set(words.read(request.dest()).named("addressed"));
            when(in.valid(), () -> {
                words.write(request.dest(), request.data(), request.strb());
                words.write(
                        UInt.constant(1, 2),
                        request.data().not(),
                        request.strb().slice(1, 0).not());
            });
            switchOn(request.dest())
                    .is(0, () -> control.slice(11, 4).setNext(request.data().truncate(8)))
                    .is(3, () -> control.slice(15, 8).slice(7, 6).bit(1).setNext(odd))
                    .otherwise(() -> {});
            swapped.slice(15, 8).set(control.truncate(8));
            swapped.slice(7, 0).set(control.slice(15, 8));
            when(odd, () -> swapped.slice(9, 6).set(0));
            log.enq.valid().set(true);
            log.enq.data().set(swapped);
            log.deq.ready().set(true);
        }
    }

    private static int merged(int old, int data, int mask, int laneBits) {
        int bits = 0;
        for (int lane = 0; lane < Integer.SIZE / laneBits; lane++) {
            bits |= (mask >> lane & 1) * ((1 << laneBits) - 1) << (lane * laneBits);
        }
        return (old & ~bits) | (data & bits);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void partsChangeAndTheRestHolds(Engine engine) {
        Registers top = new Registers();
        Simulation sim = Simulation.start(top, engine);
        Random random = new Random(1);
        int[] words = new int[4];
        int control = 0x1234;
        for (int cycle = 0; cycle < 400; cycle++) {
            int data = random.nextInt();
            int mask = random.nextInt(16);
            int address = random.nextInt(4);
            boolean valid = random.nextBoolean();
            sim.poke(top.in.valid(), valid);
            sim.poke(top.in.beat().data(), Integer.toUnsignedLong(data));
            sim.poke(top.in.beat().strb(), mask);
            sim.poke(top.in.beat().dest(), address);

            int odd = (control ^ control >> 8) & 1;
            int swapped = (control << 8 | control >> 8) & (odd == 1 ? 0xfc3f : 0xffff);
            assertThat((int) sim.peek(top.out))
                    .isEqualTo(words[address])
                    .isEqualTo(sim.peekBig("addressed").intValue());
            assertThat(sim.peek(top.control)).isEqualTo(control);
            assertThat(sim.peek(top.odd)).isEqualTo(odd == 1);
            assertThat(List.of(sim.peek(top.swapped), sim.peek(top.log.enq.data())))
                    .containsOnly((long) swapped);
            sim.step();
            assertThat(sim.peek(top.log.deq.data())).isEqualTo(swapped);
            assertThat(sim.peekBig("u_log.write_ptr_q")).isEqualTo((cycle + 1) % 2);

            if (valid) {
                words[address] = address == 3 ? 0 : merged(words[address], data, mask, 8);
                words[1] = merged(words[1], ~data, ~mask, 16);
            }
            control = switch (address) {
                case 0 -> (control & 0xf00f) | (data & 0xff) << 4;
                case 3 -> (control & 0x7fff) | odd << 15;
                default -> control;
            };
        }
    }

    @Test
    void aPartInfersATypeThatIsWrittenInPlace() {
        var queue = new Fifo<>(Type.ofRecord(f -> new Registers.Request(f.bits(8), f.bits(1), f.bits(3))), 2);
        assertThat(queue.deq.data().dest().width()).isEqualTo(3);
    }

    @Test
    void aPeekOfNothingSaysWhatThereIs() {
        Registers top = new Registers();
        Simulation sim = Simulation.start(top, Twin.engine());
        assertThatThrownBy(() -> sim.peekBig("u_log.count"))
                .hasMessageContainingAll("no signal u_log.count", "u_log has", "count_q");
        assertThatThrownBy(() -> sim.peekBig("log.count_q"))
                .hasMessageContainingAll("The top has", "control_q", "u_log.*");
        assertThatThrownBy(() -> sim.peek(top.control.plus(1))).hasMessageContaining("has no name");
        assertThatThrownBy(() -> sim.peek(new Registers().control)).hasMessageContaining("not in the circuit");
        assertThatThrownBy(() -> sim.poke(top.control, 1)).hasMessageContaining("not a port");
    }

    @Test
    void aWaveformHasTheWiresOfEveryInstance(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("run.vcd");
        try (Simulation sim = Simulation.start(new Registers(), Twin.engine())) {
            sim.traceTo(file);
            sim.step();
        }
        String vcd = Files.readString(file);
        assertThat(vcd)
                .containsSubsequence(
                        " odd $end", " addressed $end", "$scope module u_log $end", " count_q $end", " push $end");
        String code = vcd.replaceFirst("(?s).*\\$var wire 16 (\\S+) swapped .*", "$1");
        assertThat(vcd).contains("b" + Integer.toBinaryString(0x3412) + " " + code + "\n");
    }
}
