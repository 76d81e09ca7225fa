package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.hdl.Circuit;
import weft.hdl.Clock;
import weft.netlist.CellArray;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.sim.model.ArrayModel;
import weft.sim.model.Model;
import weft.twin.Twin;
import weft.twin.array.ArrayEngine;
import weft.verilog.Verilog;

/** Circuits with several clocks agree on every engine, and with their Verilog, which alone has real clocks. */
class RandomClocksTest {
    private static final int STEPS = 300;

    static LongStream seeds() {
        return LongStream.range(0, 8 * Long.getLong("weft.seeds", 1));
    }

    /** New inputs, and then any edges, or a change in one domain's reset. */
    private static void act(RandomClocks top, Simulation simulation, Random random) {
        top.in.forEach(input -> simulation.poke(input, random.nextInt(1 << input.width())));
        Clock some = top.clocks.get(random.nextInt(top.clocks.size()));
        switch (random.nextInt(40)) {
            case 0 -> simulation.holdReset(some, true);
            case 1 -> {
                simulation.holdReset(some, true);
                simulation.holdReset(some, false);
            }
            case 2, 3, 4, 5, 6, 7 -> top.clocks.forEach(clock -> simulation.holdReset(clock, false));
            case 8 -> simulation.reset();
            case 9, 10, 11 -> simulation.step(some);
            default ->
                simulation.edge(top.clocks.stream()
                        .filter(clock -> clock == some || random.nextBoolean())
                        .toArray(Clock[]::new));
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void allEnginesAgree(long seed) {
        RandomClocks top = new RandomClocks(seed);
        Circuit circuit = Circuit.elaborate(top);
        List<List<Long>> runs = new ArrayList<>();
        for (Engine engine : List.<Engine>of(Engine.interpreter(), Twin.engine(), OneLane::new)) {
            Simulation simulation = Simulation.start(circuit, engine);
            Random random = new Random(seed);
            List<Long> outputs = new ArrayList<>();
            for (int step = 0; step < STEPS / 3; step++) {
                act(top, simulation, random);
                top.out.forEach(output -> outputs.add(simulation.peek(output)));
            }
            runs.add(outputs);
        }
        assertThat(runs).containsOnly(runs.get(0));
        assertThat(Set.copyOf(runs.get(0))).hasSizeGreaterThan(10);
    }

    /** One instance on the bit-sliced engine. */
    private static final class OneLane implements Model {
        private final ArrayModel array;

        OneLane(Netlist netlist) {
            array = ArrayEngine.BIT_SLICED
                    .compile(new CellArray(netlist, new Unlinked(1), List.of(), List.of()))
                    .start(1);
        }

        @Override
        public void poke(Signal input, BigInteger bits) {
            array.port(input).set(0, bits.longValueExact());
        }

        @Override
        public BigInteger peek(Signal port) {
            return array.port(port).bits(0);
        }

        @Override
        public BigInteger register(String path) {
            return array.registers().get(path).bits(0);
        }

        @Override
        public BigInteger word(String memory, int address) {
            return array.read(0, memory, address);
        }

        @Override
        public Optional<Failure> step(boolean reset) {
            return array.step(reset);
        }
    }

    private static void cosimulate(long seed, Simulator simulator) {
        RandomClocks top = new RandomClocks(seed);
        Cosim cosim = Cosim.of(top).withSimulator(simulator).withSeed(seed).withCycles(STEPS);
        cosim.run().assertMatch();
        Random random = new Random(seed);
        cosim.run(simulation -> IntStream.range(0, STEPS).forEach(step -> act(top, simulation, random)))
                .assertMatch();
    }

    @Tag("tools")
    @Test
    void icarusAgreesOnThreeClocks() {
        cosimulate(9, Simulator.ICARUS);
    }

    @Tag("campaign")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void bothSimulatorsAgreeAndFindNoLint(long seed) {
        cosimulate(seed, Simulator.ICARUS);
        if (seed % 8 < 4) {
            cosimulate(seed, Simulator.VERILATOR);
        }
        assertThat(Linters.verilator(Verilog.of(Circuit.elaborate(new RandomClocks(seed)))))
                .doesNotContain("%Warning");
    }
}
