package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.hdl.Circuit;
import weft.hdl.UInt;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.twin.Twin;
import weft.verilog.Verilog;

/** The twin is held against the interpreter, and the Verilog against the twin. {@code -Dweft.seeds=N} tries N times as many. */
class RandomCircuitTest {
    private static LongStream seeds(int count) {
        return LongStream.range(0, count * Long.getLong("weft.seeds", 1));
    }

    private static Circuit circuit(long seed) {
        return Circuit.elaborate(new RandomCircuit(seed, (int) (seed % 2)));
    }

    static LongStream many() {
        return seeds(40);
    }

    static LongStream some() {
        return seeds(16);
    }

    static LongStream few() {
        return seeds(4);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("many")
    void theTwinEqualsTheInterpreter(long seed) {
        RandomCircuit top = new RandomCircuit(seed, (int) (seed % 2));
        Circuit circuit = Circuit.elaborate(top);
        Simulation reference = Simulation.start(circuit, Engine.interpreter());
        Simulation twin = Simulation.start(circuit, Twin.engine());
        Random random = new Random(seed);
        for (int cycle = 0; cycle < 80; cycle++) {
            for (UInt input : top.in) {
                // Inputs that rest let the twin fall asleep.
                if (cycle % 20 < 14) {
                    BigInteger value = new BigInteger(1 + random.nextInt(2) * (input.width() - 1), random);
                    reference.poke(input, value);
                    twin.poke(input, value);
                }
            }
            for (UInt output : top.out) {
                assertThat(twin.peekBig(output))
                        .as("%s in cycle %d", output, cycle)
                        .isEqualTo(reference.peekBig(output));
            }
            List.of(reference, twin).forEach(cycle == 58 ? Simulation::reset : Simulation::step);
        }
    }

    @Tag("tools")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("some")
    void icarusEqualsTheTwin(long seed) {
        Cosim.of(circuit(seed))
                .withSimulator(Simulator.ICARUS)
                .withCycles(100)
                .withSeed(seed)
                .run()
                .assertMatch();
    }

    @Tag("tools")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("few")
    void verilatorEqualsTheTwin(long seed) {
        Cosim.of(circuit(seed)).withCycles(500).withSeed(seed).run().assertMatch();
    }

    @Tag("tools")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("some")
    void verilatorFindsNoLint(long seed) {
        assertThat(Linters.verilator(Verilog.of(circuit(seed)))).doesNotContain("%Warning");
    }

    @Tag("tools")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("few")
    void yosysFindsNoLatch(long seed) {
        assertThat(Linters.yosys(Verilog.of(circuit(2 * seed)))).doesNotContainIgnoringCase("latch");
    }
}
