package weft.sim;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.EnumSignal;
import weft.hdl.SInt;
import weft.hdl.UInt;
import weft.hdl.Word;
import weft.netlist.Numbers;
import weft.netlist.Signal;
import weft.sim.model.Model;

/**
 * A running circuit, driven from one thread through the fields that hold its ports.
 *
 * <p>It starts as after reset, with every input zero. {@code peek} sees the settled effect of earlier pokes, and {@link
 * #step()} is one clock edge.
 */
public final class Simulation implements AutoCloseable {
    private final Circuit circuit;
    private final Model model;
    private @Nullable PortTrace trace;
    private long cycle;

    private Simulation(Circuit circuit, Engine engine) {
        this.circuit = circuit;
        this.model = engine.load(circuit.netlist());
    }

    public static Simulation start(Component<?> top, Engine engine) {
        return start(Circuit.elaborate(top), engine);
    }

    /** Runs a circuit that is already elaborated, as any number of simulations may at once. */
    public static Simulation start(Circuit circuit, Engine engine) {
        return new Simulation(circuit, engine);
    }

    public void poke(Bool input, boolean value) {
        drive(input, Numbers.of(value));
    }

    /** A negative value is an error for a {@link UInt}, except at 64 bits, where it stands for its bit pattern. */
    public void poke(Word<?> input, long value) {
        boolean pattern = input instanceof UInt && input.width() == Long.SIZE;
        poke(input, pattern ? Numbers.unsigned(value) : BigInteger.valueOf(value));
    }

    public void poke(Word<?> input, BigInteger value) {
        Numbers.misfit(value, input.width(), input instanceof SInt).ifPresent(range -> {
            throw new IllegalArgumentException(value + " does not fit " + input + ", " + range);
        });
        drive(input, Numbers.wrap(value, input.width()));
    }

    public <E extends Enum<E>> void poke(EnumSignal<E> input, E value) {
        drive(input, BigInteger.valueOf(value.ordinal()));
    }

    public boolean peek(Bool port) {
        return bits(port).signum() != 0;
    }

    /** The value of a port of up to 64 bits. A {@link UInt} of 64 gives its bit pattern. */
    public long peek(Word<?> port) {
        if (port.width() > Long.SIZE) {
            throw new IllegalArgumentException(
                    port + " has " + port.width() + " bits, too many for a long: use peekBig");
        }
        return peekBig(port).longValue();
    }

    public <E extends Enum<E>> E peek(EnumSignal<E> port) {
        int encoding = bits(port).intValue();
        if (encoding >= port.constants().size()) {
            throw new IllegalStateException(
                    port + " holds " + encoding + ", which encodes none of " + port.constants());
        }
        return port.constants().get(encoding);
    }

    public BigInteger peekBig(Word<?> port) {
        return port instanceof SInt ? Numbers.signed(bits(port), port.width()) : bits(port);
    }

    /**
     * One clock edge.
     *
     * @throws CheckFailedException if a check or an assumption does not hold at it
     */
    public void step() {
        edge(false);
    }

    public void step(int cycles) {
        if (cycles < 0) {
            throw new IllegalArgumentException("cycles cannot be negative, but is " + cycles);
        }
        for (int done = 0; done < cycles; done++) {
            step();
        }
    }

    /** One clock edge with reset raised. */
    public void reset() {
        edge(true);
    }

    /** The number of clock edges so far. */
    public long cycle() {
        return cycle;
    }

    /** Streams the ports to a VCD file, from now until {@link #close}. */
    public void traceTo(Path file) {
        close();
        trace = new PortTrace(file, circuit.netlist().top());
    }

    /** Finishes the waveform, if there is one. */
    @Override
    public void close() {
        if (trace != null) {
            trace.close();
            trace = null;
        }
    }

    private void edge(boolean reset) {
        if (trace != null) {
            trace.sample(cycle, reset, model);
        }
        Optional<Model.Failure> failure = model.step(reset);
        cycle++;
        if (failure.isPresent()) {
            throw new CheckFailedException(failure.get().describe(cycle - 1));
        }
    }

    private BigInteger bits(Data<?> port) {
        return model.peek(circuit.port(port));
    }

    private void drive(Data<?> input, BigInteger bits) {
        Signal port = circuit.port(input);
        if (port.kind() != Signal.Kind.INPUT) {
            throw new IllegalArgumentException(input + " is an output, so it cannot be poked");
        }
        model.poke(port, bits);
    }
}
