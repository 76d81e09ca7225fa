package weft.netlist;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One module: what all instances of a component with equal parameters share. Compared by identity. */
public final class Definition {
    /**
     * Where a definition came from.
     *
     * @param parameters one {@code name = value} for each
     */
    public record Origin(String className, List<String> parameters) {}

    /** A memory. A read-only one takes its contents from the {@link Netlist}; {@code block} asks for block RAM. */
    public record Ram(String name, Storage storage, boolean readOnly, boolean block) {}

    /** A child. Its pins stand for its ports, in their order and with their kinds, in the parent's expressions. */
    public record Instance(String name, Definition definition, List<Signal> pins) {}

    /** The ports of one ready-valid stream. */
    public record Handshake(Signal valid, Signal ready, List<Signal> data) {}

    /**
     * What a component declares, each list in order of creation.
     *
     * @param names the names of the expressions that fields hold
     */
    public record Members(
            List<Signal> signals,
            List<Ram> rams,
            List<Instance> instances,
            List<Handshake> handshakes,
            Map<Expr, String> names) {}

    private final String name;
    private final Origin origin;
    private final Members members;
    private final List<Statement> body;
    private final List<Signal> ports;
    private final Map<Expr, Expr> drivers;
    private final boolean reset;
    private final boolean clocked;

    public Definition(String name, Origin origin, Members members, List<Statement> body) {
        this.name = Identifiers.shortened(name, Identifiers.LONGEST_MODULE);
        this.origin = origin;
        this.members = members;
        this.body = List.copyOf(body);
        this.ports = members.signals().stream().filter(Signal::isPort).toList();
        this.drivers = Collections.unmodifiableMap(Drivers.of(body));
        List<Statement> all = Statement.all(body);
        this.reset = signals().stream().anyMatch(signal -> signal.reset() != null)
                || all.stream().anyMatch(Statement.Check.class::isInstance)
                || instances().stream().anyMatch(child -> child.definition().hasReset());
        this.clocked = reset
                || signals(Signal.Kind.REGISTER).stream().anyMatch(register -> drivers.containsKey(register.leaf()))
                || all.stream().anyMatch(Statement.Write.class::isInstance)
                || instances().stream().anyMatch(child -> child.definition().hasClock());
    }

    public String name() {
        return name;
    }

    public Origin origin() {
        return origin;
    }

    public List<Signal> signals() {
        return members.signals();
    }

    public List<Signal> signals(Signal.Kind kind) {
        return signals().stream().filter(signal -> signal.kind() == kind).toList();
    }

    public List<Signal> ports() {
        return ports;
    }

    public List<Ram> rams() {
        return members.rams();
    }

    public List<Instance> instances() {
        return members.instances();
    }

    public List<Handshake> handshakes() {
        return members.handshakes();
    }

    public Optional<String> nameOf(Expr value) {
        return Optional.ofNullable(members.names().get(value));
    }

    public Collection<String> expressionNames() {
        return members.names().values();
    }

    public List<Statement> body() {
        return body;
    }

    /** In source order. */
    public List<Statement.Check> checks() {
        return Statement.all(body).stream()
                .filter(Statement.Check.class::isInstance)
                .map(Statement.Check.class::cast)
                .toList();
    }

    /** What drives a signal, or loads it if it is a register. */
    public Expr driver(Expr leaf) {
        return drivers.getOrDefault(leaf, leaf);
    }

    /** The signals that the body must drive in every cycle: outputs, wires and the children's inputs. */
    public List<Signal> driven() {
        return Stream.concat(
                        signals().stream()
                                .filter(own -> own.kind() == Signal.Kind.OUTPUT || own.kind() == Signal.Kind.WIRE),
                        instances().stream()
                                .flatMap(child -> child.pins().stream())
                                .filter(pin -> pin.kind() == Signal.Kind.INPUT))
                .toList();
    }

    public boolean hasClock() {
        return clocked;
    }

    public boolean hasReset() {
        return reset;
    }

    /** This definition and all below it, each once, children first. */
    public List<Definition> hierarchy() {
        return Graphs.postOrder(
                List.of(this),
                parent -> parent.instances().stream().map(Instance::definition).toList());
    }
}
