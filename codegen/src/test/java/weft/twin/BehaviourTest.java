package weft.twin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.EnumSignal;
import weft.hdl.Interface;
import weft.hdl.Memory;
import weft.hdl.ReadyValid;
import weft.hdl.SInt;
import weft.hdl.SyncMemory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.sim.CheckFailedException;
import weft.sim.Engine;
import weft.sim.Simulation;

/** The rules of the language for control, state and checks, on each engine. */
class BehaviourTest {
    private record None() {}

    static Stream<Named<Engine>> engines() {
        return Stream.of(Named.of("interpreter", Engine.interpreter()), Named.of("twin", Twin.engine()));
    }

    private static final class Memories extends Component<None> {
        final UInt address = input(UInt.below(5));
        final UInt data = input(UInt.bits(8));
        final Bool write = input(Bool.TYPE);
        final Bool overwrite = input(Bool.TYPE);
        final Bool enable = input(Bool.TYPE);
        final UInt now = output(UInt.bits(8));
        final UInt later = output(UInt.bits(8));
        private final Memory<UInt> quick = memory(UInt.bits(8), 5);
        private final SyncMemory<UInt> block = syncMemory(UInt.bits(8), 5);

        Memories() {
            super(new None());
        }

        @Override
        protected void build() {
            now.set(quick.read(address));
            later.set(block.readNextCycle(address, enable));
            when(write, () -> {
                quick.write(address, data);
                block.write(address, data);
            });
            when(overwrite, () -> quick.write(address, data.not()));
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void memoriesReadOldDataAndIgnoreAddressesBeyondTheirDepth(Engine engine) {
        Memories top = new Memories();
        Simulation sim = Simulation.start(top, engine);
        long[] quick = new long[8];
        long[] block = new long[8];
        long held = 0;
        Random random = new Random(1);
        for (int cycle = 0; cycle < 1000; cycle++) {
            int address = random.nextInt(8);
            int data = random.nextInt(256);
            boolean write = random.nextBoolean();
            boolean overwrite = random.nextInt(4) == 0;
            boolean enable = random.nextBoolean();
            sim.poke(top.address, address);
            sim.poke(top.data, data);
            sim.poke(top.write, write);
            sim.poke(top.overwrite, overwrite);
            sim.poke(top.enable, enable);
            assertThat(sim.peek(top.now)).isEqualTo(quick[address]);
            assertThat(sim.peek(top.later)).isEqualTo(held);
            held = enable ? block[address] : held;
            if (address < 5) {
                block[address] = write ? data : block[address];
                quick[address] = overwrite ? 255 - data : write ? data : quick[address];
            }
            if (cycle % 97 == 0) {
                sim.reset();
            } else {
                sim.step();
            }
        }
    }

    private enum Light {
        RED,
        GREEN,
        AMBER
    }

    private static final class Crossing extends Component<None> {
        final Bool go = input(Bool.TYPE);
        final SInt bias = input(SInt.bits(4));
        final EnumSignal<Light> shown = output(EnumSignal.of(Light.class));
        final UInt changes = output(UInt.bits(4));
        private final EnumSignal<Light> light = reg(Light.RED);
        private final UInt count = regNoReset(UInt.bits(4));

        Crossing() {
            super(new None());
        }

        @Override
        protected void build() {
            shown.set(light);
            changes.set(count);
            switchOn(light)
                    .is(Light.RED, () -> when(go, () -> light.setNext(Light.GREEN)))
                    .is(Light.GREEN, () -> light.setNext(Light.AMBER))
                    .is(Light.AMBER, () -> {
                        light.setNext(Light.RED);
                        count.setNext(count.plus(1));
                        check(bias.ge(0), "bias is {} after {} rounds", bias, count);
                    });
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void resetRestoresOnlyRegistersThatHaveOne(Engine engine) {
        Crossing top = new Crossing();
        Simulation sim = Simulation.start(top, engine);
        sim.step(3);
        assertThat(sim.peek(top.shown)).isEqualTo(Light.RED);
        sim.poke(top.go, true);
        sim.step(7);
        assertThat(sim.peek(top.shown)).isEqualTo(Light.GREEN);
        sim.reset();
        assertThat(sim.peek(top.shown)).isEqualTo(Light.RED);
        assertThat(sim.peek(top.changes)).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aCheckObeysItsBranchAndIsOffInReset(Engine engine) {
        Crossing top = new Crossing();
        Simulation sim = Simulation.start(top, engine);
        sim.poke(top.go, true);
        sim.poke(top.bias, -3);
        sim.step(2);
        sim.reset();
        sim.step(2);
        assertThatThrownBy(sim::step)
                .isInstanceOf(CheckFailedException.class)
                .hasMessageMatching(
                        "BehaviourTest.java:\\d+: check failed in cycle 5: bias is -3 after 1 rounds\n  in top");
    }

    @ParameterizedTest
    @MethodSource("engines")
    void misuseOfASimulationNamesThePort(Engine engine) {
        Crossing top = new Crossing();
        Simulation sim = Simulation.start(top, engine);
        assertThatThrownBy(() -> sim.poke(top.bias, 8)).hasMessage("8 does not fit bias, whose 4 bits hold -8 to 7");
        assertThatThrownBy(() -> sim.poke(top.changes, 1)).hasMessage("changes is an output, so it cannot be poked");
        assertThatThrownBy(() -> sim.poke(top.count, 1)).hasMessageStartingWith("count is not a port");
    }

    /** Requests flow forward, and responses backward. */
    private record Duplex(ReadyValid<UInt> request, ReadyValid<UInt> response) implements Interface<Duplex> {
        static final Type<Duplex> TYPE = Type.ofRecord(
                f -> new Duplex(f.of(ReadyValid.of(UInt.bits(4))), f.reversed(ReadyValid.of(UInt.bits(4)))));
    }

    private static final class Mirror extends Component<None> {
        final Duplex port = input(Duplex.TYPE);
        private final Duplex inner = wire(Duplex.TYPE);

        Mirror() {
            super(new None());
        }

        @Override
        protected void build() {
            port.connectTo(inner);
            inner.request().connectTo(inner.response());
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void reversalsNest(Engine engine) {
        Mirror top = new Mirror();
        Simulation sim = Simulation.start(top, engine);
        sim.poke(top.port.request().data(), 9);
        sim.poke(top.port.response().ready(), true);
        assertThat(sim.peek(top.port.response().data())).isEqualTo(9);
        assertThat(sim.peek(top.port.request().ready())).isTrue();
    }

    @Test
    void aWaveformHoldsEachChangeOnce(@TempDir Path folder) throws IOException {
        Crossing top = new Crossing();
        try (Simulation sim = Simulation.start(top, Twin.engine())) {
            sim.traceTo(folder.resolve("run.vcd"));
            sim.poke(top.go, true);
            sim.step(2);
        }
        assertThat(Files.readString(folder.resolve("run.vcd")))
                .contains("$scope module crossing $end", "$var wire 2 % shown_o $end")
                .contains("$var wire 2 ' light_q $end")
                .endsWith("#0\n1!\n0\"\n1#\nb0 $\nb0 %\nb0 &\nb0 '\nb0 (\n#5\n0!\n#10\n1!\nb1 %\nb1 '\n#15\n0!\n#20\n");
    }
}
