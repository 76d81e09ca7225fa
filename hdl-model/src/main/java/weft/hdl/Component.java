package weft.hdl;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import weft.netlist.Imported;
import weft.netlist.Signal;

/**
 * A piece of hardware: a final class whose final fields are its ports and state, and whose {@link #build} is its
 * behaviour.
 *
 * <p>Instances of one class with equal parameters share one definition, so the parameters must decide the hardware.
 * They may hold primitives, strings, enums, {@link Type}s, and lists, optionals and records of these. Unless a component
 * declares {@link Clock}s, it has one clock and one synchronous, active-high reset.
 *
 * @param <P> the record of parameters
 */
public abstract class Component<P extends Record> {
    protected final P params;

    final Body body = new Body();

    protected Component(P params) {
        this.params = requireNonNull(params, "params");
    }

    /** Describes the behaviour. It runs once for each definition, after the fields have their names. */
    protected abstract void build();

    protected final <T extends Hardware> T input(Type<T> type) {
        return body.port(type, Signal.Kind.INPUT, Signal.Kind.OUTPUT);
    }

    protected final <T extends Hardware> T output(Type<T> type) {
        return body.port(type, Signal.Kind.OUTPUT, Signal.Kind.INPUT);
    }

    /** Declares ports with the types and the directions of some of a child's. */
    @API(status = API.Status.INTERNAL)
    protected final <T extends Hardware> T portsLike(T childPorts) {
        return body.portsLike(childPorts);
    }

    /**
     * Gives a port the name that it is to have in the Verilog, as in {@code withName("irq", output(Bool.TYPE))}. For a stream or
     * another record, the name starts those of its signals: {@code s_axis} gives {@code s_axis_tvalid}. No direction is appended.
     */
    protected final <T extends Hardware> T withName(String name, T ports) {
        body.name(name, ports);
        return ports;
    }

    /** Declares the main clock, to which everything belongs that is not placed {@link #on} another. */
    protected final Clock mainClock(Reset reset, double mhz) {
        return body.domains.declareMain(reset, mhz);
    }

    /** Declares a further clock. In a field {@code slow}, its ports are {@code slow_clk_i} and {@code slow_rst_i}, or {@code slow_rst_ni}. */
    protected final Clock clock(Reset reset, double mhz) {
        return body.domains.declare(reset, mhz);
    }

    /** Places ports, a register or a memory on a clock, as in {@code on(slow, reg(type, 0))}, and returns them. */
    protected final <T> T on(Clock clock, T member) {
        body.domains.place(clock, member);
        return member;
    }

    /** Lets a register load a value from another clock's domain. It is for the parts that make such a crossing safe. */
    @API(status = API.Status.INTERNAL)
    protected final <T extends Data<?>> T acrossTo(Clock clock, T register) {
        body.domains.receive(register);
        return on(clock, register);
    }

    /** A signal that {@code set} must drive on every path. Unlike ports and state, it may be a local of {@code build}. */
    protected final <T extends Hardware> T wire(Type<T> type) {
        return body.wire(type);
    }

    /** A register that starts at a constant, returns to it in reset, and holds unless {@code setNext} loads it. */
    protected final <T extends Data<?>> T reg(Type<T> type, T resetValue) {
        return body.register(type, resetValue);
    }

    protected final <T extends Word<T>> T reg(Type<T> type, long resetValue) {
        return reg(type, type.zero().literal(resetValue));
    }

    protected final Bool reg(Type<Bool> type, boolean resetValue) {
        return reg(type, Bool.constant(resetValue));
    }

    protected final <E extends Enum<E>> EnumSignal<E> reg(E resetValue) {
        return reg(EnumSignal.of(resetValue.getDeclaringClass()), EnumSignal.constant(resetValue));
    }

    /** A register for data paths: it starts at zero, and reset leaves it alone. */
    protected final <T extends Data<?>> T regNoReset(Type<T> type) {
        return body.register(type, null);
    }

    protected final <T extends Data<?>> Memory<T> memory(Type<T> word, int depth) {
        return body.store(new Memory<>(body, word, depth));
    }

    protected final <T extends Data<?>> SyncMemory<T> syncMemory(Type<T> word, int depth) {
        return body.store(new SyncMemory<>(body, word, depth));
    }

    /** The contents are constants. They need not come from the parameters, but their number must. */
    protected final <T extends Data<?>> Rom<T> rom(Type<T> word, List<T> contents) {
        return body.store(new Rom<>(body, word, contents));
    }

    /** Makes a component a child of this one, on the main clock, and returns it. Its public fields are its ports. */
    protected final <C extends Component<?>> C instance(C child) {
        body.adopt(child, List.of());
        return child;
    }

    /** Makes a component a child on some of this one's clocks: first the one for its main clock, then one for each further clock. */
    protected final <C extends Component<?>> C instance(C child, Clock... clocks) {
        body.adopt(child, List.of(clocks));
        return child;
    }

    /** If the behaviour is that of a Verilog module, what reads it. Such a component has only ports and clocks. */
    @API(status = API.Status.INTERNAL)
    protected Optional<Imported.Reader> verilogReader() {
        return Optional.empty();
    }

    /** Makes the statements of a block active only while a condition holds. */
    @CanIgnoreReturnValue
    protected final When when(Bool condition, Runnable block) {
        return new When(body, condition, block);
    }

    /** Chooses a block by the value of an enum. */
    @CheckReturnValue
    protected final <E extends Enum<E>> Switch<E> switchOn(EnumSignal<E> subject) {
        return new Switch<>(body, subject);
    }

    /** Chooses a block by the value of a number. */
    @CheckReturnValue
    protected final NumberSwitch switchOn(UInt subject) {
        return new NumberSwitch(body, subject);
    }

    /**
     * Requires a condition at each clock edge outside reset where the enclosing {@code when} holds.
     *
     * @param message what is wrong if it fails, with one <code>{}</code> for each value
     */
    protected final void check(Bool condition, String message, Data<?>... values) {
        body.check(condition, message, List.of(values), false);
    }

    /** A {@link #check} that the rules of a proof can refer to by its label, whatever its message is. */
    @API(status = API.Status.INTERNAL)
    protected final void labelledCheck(Enum<?> label, Bool condition, String message, Data<?>... values) {
        body.labels.put(body.check(condition, message, List.of(values), false), label);
    }

    /** States what the inputs must obey. Random stimulus keeps to it; inside a parent it is a check. */
    protected final void assume(Bool condition, String message) {
        body.check(condition, message, List.of(), true);
    }
}
