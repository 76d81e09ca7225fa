package weft.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static weft.hdl.Ops.listOf;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import weft.circuits.RandomCircuit;
import weft.cli.Weft;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.cosim.Verdict;
import weft.error.BadInputException;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Clock;
import weft.hdl.Component;
import weft.hdl.Reset;
import weft.hdl.UInt;
import weft.netlist.Enables;
import weft.netlist.Imported;
import weft.netlist.Signal;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.twin.Twin;
import weft.verilog.Verilog;

@Tag("tools")
class VerilogComponentTest {
    private static final String GRAY =
            Weft.ROOT.resolve("docs/examples/gray_counter.v").toString();

    /** What it declares can be wrong. */
    private static final class Counter extends VerilogComponent<Counter.Params> {
        record Params(String module, String parameter, String reset, String output, int bits) {}

        final Clock clock = mainClock(Reset.ASYNC_LOW, 100).withNames("clk", params.reset());
        final Bool step = withName("step", input(Bool.TYPE));
        final UInt code = withName(params.output(), output(UInt.bits(params.bits())));

        Counter(Params params) {
            super(params);
        }

        Counter() {
            this(new Params("gray_counter", "WIDTH", "rst_n", "code", 5));
        }

        @Override
        protected VerilogModule module() {
            return VerilogModule.of(params.module(), GRAY).withParameter(params.parameter(), 5);
        }
    }

    /** Its reset is synchronous and active high, unlike its children's. */
    private static final class Pair extends Component<Pair.Params> {
        record Params() {}

        final Bool step = input(Bool.TYPE);
        final UInt code = output(UInt.bits(5));
        private final List<Counter> counters = listOf(2, index -> instance(new Counter()));

        Pair() {
            super(new Params());
        }

        @Override
        protected void build() {
            counters.get(0).step.set(step);
            counters.get(1).step.set(counters.get(0).code.bit(1));
            code.set(counters.get(1).code);
        }
    }

    /** The Verilog of a {@link RandomCircuit}, with that circuit's ports. */
    private static final class Reread extends VerilogComponent<Reread.Params> {
        record Pin(String name, int bits) {}

        record Params(String module, List<String> files, List<Pin> in, List<Pin> out) {}

        final List<UInt> in = params.in().stream()
                .map(pin -> withName(pin.name(), input(UInt.bits(pin.bits()))))
                .toList();
        final List<UInt> out = params.out().stream()
                .map(pin -> withName(pin.name(), output(UInt.bits(pin.bits()))))
                .toList();

        Reread(Params params) {
            super(params);
        }

        @Override
        protected VerilogModule module() {
            return VerilogModule.of(params.module(), params.files().toArray(String[]::new));
        }
    }

    static Stream<Engine> engines() {
        return Stream.of(Engine.interpreter(), Twin.engine());
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aModuleCountsAndIsResetAtOnce(Engine engine) {
        Counter counter = new Counter();
        Simulation simulation = Simulation.start(counter, engine);
        simulation.poke(counter.step, true);
        for (int count = 0; count < 40; count++) {
            assertThat(simulation.peek(counter.code)).isEqualTo(count % 32 ^ (count % 32 >> 1));
            simulation.step();
        }
        simulation.holdReset(counter.clock, true);
        simulation.holdReset(counter.clock, false);
        assertThat(simulation.peek(counter.code)).isZero();
    }

    @Test
    void registersKeepTheirNames() {
        assertThat(Circuit.elaborate(new Counter()).netlist().top().signals(Signal.Kind.REGISTER))
                .extracting(Signal::name)
                .containsExactly("count");
    }

    @Test
    void aTopAndAChildEqualTheirSource() {
        for (Component<?> top : List.of(new Counter(), new Pair())) {
            Verdict verdict = Cosim.of(top)
                    .withSimulator(Simulator.ICARUS)
                    .withCycles(300)
                    .run();
            verdict.assertMatch();
            assertThat(verdict.unknownValues()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grey_counter | WIDTH | rst_n | code  | 5 | The nearest is gray_counter.
            gray_counter | WIDHT | rst_n | code  | 5 | has no parameter WIDHT. The nearest is WIDTH.
            gray_counter | WIDTH | rstn  | code  | 5 | has no clock or reset rstn. The nearest is rst_n.
            gray_counter | WIDTH | rst_n | codes | 5 | has no port codes. The nearest is code.
            gray_counter | WIDTH | rst_n | code  | 4 | gray_counter.v:8 is an output of 5 bits
            gray_counter | WIDTH | rstn  | rst_n | 1 | gray_counter.v:6 is an input of 1 bit
            """)
    void aWrongDeclarationIsNamed(
            String module, String parameter, String reset, String output, int bits, String message) {
        assertThatThrownBy(() ->
                        Circuit.elaborate(new Counter(new Counter.Params(module, parameter, reset, output, bits))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRandomCircuitComesBackTheSame(@TempDir Path folder) throws IOException {
        roundTrip(0, folder);
    }

    static LongStream seeds() {
        return LongStream.range(1, 12 * Long.getLong("weft.seeds", 1));
    }

    @Tag("campaign")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void randomCircuitsComeBackTheSame(long seed, @TempDir Path folder) throws IOException {
        roundTrip(seed, folder);
    }

    /** The original runs on the interpreter, and its imported Verilog on the twin. */
    private static void roundTrip(long seed, Path folder) throws IOException {
        RandomCircuit original = new RandomCircuit(seed, (int) (seed % 2));
        Circuit circuit = Circuit.elaborate(original);
        Verilog verilog = Verilog.of(circuit);
        for (Map.Entry<String, String> file : verilog.files().entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Function<List<UInt>, List<Reread.Pin>> pins = ports -> ports.stream()
                .map(port -> new Reread.Pin(circuit.port(port).name(), port.width()))
                .toList();
        Reread reread = new Reread(new Reread.Params(
                verilog.top(),
                verilog.files().keySet().stream()
                        .filter(Imported::isSource)
                        .map(name -> folder.resolve(name).toString())
                        .toList(),
                pins.apply(original.in),
                pins.apply(original.out)));
        Simulation reference = Simulation.start(circuit, Engine.interpreter());
        Circuit imported = Circuit.elaborate(reread);
        Simulation twin = Simulation.start(imported, Twin.engine());
        IntStream.range(0, Enables.startingReset(imported.netlist().top())).forEach(cycle -> reference.reset());
        Random random = new Random(seed);
        for (int cycle = 0; cycle < 100; cycle++) {
            for (int port = 0; port < original.in.size(); port++) {
                BigInteger value = new BigInteger(
                        1 + random.nextInt(2) * (original.in.get(port).width() - 1), random);
                reference.poke(original.in.get(port), value);
                twin.poke(reread.in.get(port), value);
            }
            assertThat(reread.out.stream().map(twin::peekBig).toList())
                    .as("cycle %d", cycle)
                    .isEqualTo(original.out.stream().map(reference::peekBig).toList());
            List.of(reference, twin).forEach(cycle == 58 ? Simulation::reset : Simulation::step);
        }
    }
}
