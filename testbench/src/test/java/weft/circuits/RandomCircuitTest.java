package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.drive.Lockstep;
import weft.hdl.Circuit;
import weft.hdl.UInt;
import weft.netlist.CellArray;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.sim.model.ArrayModel;
import weft.twin.Twin;
import weft.twin.array.ArrayEngine;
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
        return seeds(24);
    }

    static LongStream some() {
        return seeds(10);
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

    /** Seventy instances fill one block and part of another. Each has inputs of its own, and all their state is compared. */
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("some")
    void theBitSlicedEngineEqualsTheLazyOne(long seed) {
        Netlist netlist = circuit(seed == 1 ? seed : 2 * seed).netlist();
        CellArray array = new CellArray(netlist, new Unlinked(70), List.of(), List.of());
        List<ArrayModel> engines = Stream.of(ArrayEngine.values())
                .map(engine -> engine.compile(array).start(1))
                .toList();
        ArrayModel both = new Lockstep(engines.get(0), engines.get(1));
        Function<ArrayModel, List<ArrayModel.Probe>> probes = model -> Stream.concat(
                        netlist.top().ports().stream().map(model::port), model.registers().values().stream())
                .toList();
        List<List<ArrayModel.Probe>> visible = engines.stream().map(probes).toList();
        Random random = new Random(seed);
        for (int cycle = 0; cycle < 40; cycle++) {
            for (Signal input : netlist.top().signals(Signal.Kind.INPUT)) {
                ArrayModel.Probe probe = both.port(input);
                for (int part = 0; cycle % 20 < 14 && part < 70 * probe.words(); part++) {
                    probe.set(part % 70, part / 70, random.nextLong() >> 63 * random.nextInt(2));
                }
            }
            List<List<BigInteger>> values = visible.stream()
                    .map(side -> side.stream()
                            .flatMap(probe -> IntStream.of(0, 31, 63, 69).mapToObj(probe::bits))
                            .toList())
                    .toList();
            assertThat(values.get(1)).as("cycle %d", cycle).isEqualTo(values.get(0));
            both.step(cycle == 28);
        }
    }

    @Tag("campaign")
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

    @Tag("campaign")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("few")
    void verilatorEqualsTheTwin(long seed) {
        Cosim.of(circuit(seed)).withCycles(500).withSeed(seed).run().assertMatch();
    }

    @Tag("campaign")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("some")
    void verilatorFindsNoLint(long seed) {
        assertThat(Linters.verilator(Verilog.of(circuit(seed)))).doesNotContain("%Warning");
    }

    @Tag("campaign")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("few")
    void yosysFindsNoLatch(long seed) {
        assertThat(Linters.yosys(Verilog.of(circuit(2 * seed)))).doesNotContainIgnoringCase("latch");
    }
}
