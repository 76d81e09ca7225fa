package weft.netlist;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Follows each value in one module back to the clock domains that it comes from. Ports, registers and memories are declared in a
 * domain. A wire or a check takes the domain of what it reads, and a constant or a ROM has none.
 */
public final class Crossings {
    /**
     * A path into a register that is meant to receive it.
     *
     * @param source the name of a register, or of a memory
     * @param from the source's domain
     * @param to the receiver's domain
     */
    public record Crossing(String source, boolean fromMemory, int from, Signal receiver, int to) {}

    /** A port, register or memory, from which a value can come. */
    private record Source(String name, String label, boolean memory) {}

    private final Clocks clocks;
    private final Map<Expr, Signal> signals = new HashMap<>();
    private final Map<Storage, Definition.Ram> rams = new HashMap<>();

    /** The domain of each port, register and pin. */
    private final Map<Expr, Integer> declared = new HashMap<>();

    /** The conditions and values of the assignments to each wire. */
    private final Map<Expr, List<Expr>> feeds = new HashMap<>();

    /** For each expression, one source from each domain that reaches it. */
    private final Map<Expr, Map<Integer, Source>> sources = new HashMap<>();

    private final IdentityHashMap<Statement.Check, Integer> checks = new IdentityHashMap<>();
    private final Set<Crossing> synchronised = new LinkedHashSet<>();
    private final Set<Problem> problems = new LinkedHashSet<>();

    Crossings(Clocks clocks, Definition.Members members, List<Statement> body) {
        this.clocks = clocks;
        if (clocks.domains().size() == 1) {
            return;
        }
        members.rams().forEach(ram -> rams.put(ram.storage(), ram));
        for (Signal signal : members.signals()) {
            signals.put(signal.leaf(), signal);
            if (signal.kind() != Signal.Kind.WIRE) {
                declared.put(signal.leaf(), clocks.of(signal.leaf()));
            }
        }
        for (Definition.Instance child : members.instances()) {
            for (int port = 0; port < child.pins().size(); port++) {
                Signal pin = child.pins().get(port);
                int inside = child.definition()
                        .clocks()
                        .of(child.definition().ports().get(port).leaf());
                signals.put(pin.leaf(), pin);
                declared.put(pin.leaf(), child.domains().get(inside));
            }
        }
        List<Guarded> statements = Guarded.in(body);
        for (Guarded guarded : statements) {
            if (guarded.statement() instanceof Statement.Assign assign && !declared.containsKey(assign.target())) {
                feeds.computeIfAbsent(assign.target(), wire -> new ArrayList<>())
                        .addAll(List.of(guarded.guard(), assign.value()));
            }
        }
        statements.forEach(this::follow);
    }

    /** The paths between domains that pass no synchroniser. */
    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** The paths between domains that end in a receiver. */
    public List<Crossing> synchronised() {
        return List.copyOf(synchronised);
    }

    int domainOf(Statement.Check check) {
        return checks.getOrDefault(check, 0);
    }

    private void follow(Guarded guarded) {
        Statement statement = guarded.statement();
        Map<Integer, Source> reaching = new TreeMap<>(sourcesOf(guarded.guard()));
        statement.reads().forEach(read -> sourcesOf(read).forEach(reaching::putIfAbsent));
        if (statement instanceof Statement.Assign assign && declared.containsKey(assign.target())) {
            Signal target = requireNonNull(signals.get(assign.target()));
            int own = requireNonNull(declared.get(assign.target()));
            reaching.remove(own);
            if (clocks.receivers().contains(assign.target())) {
                reaching.forEach((from, source) ->
                        synchronised.add(new Crossing(source.name(), source.memory(), from, target, own)));
            } else {
                refuse(statement, target.label(), own, reaching);
            }
        } else if (statement instanceof Statement.Write write) {
            int own = clocks.of(write.storage());
            reaching.remove(own);
            refuse(statement, requireNonNull(rams.get(write.storage())).name(), own, reaching);
        } else if (statement instanceof Statement.Check check && !reaching.isEmpty()) {
            int own = reaching.keySet().iterator().next();
            checks.put(check, own);
            Source first = requireNonNull(reaching.remove(own));
            refuse(statement, "the check of " + first.label(), own, reaching);
        }
    }

    private void refuse(Statement statement, String target, int own, Map<Integer, Source> foreign) {
        foreign.forEach(
                (from, source) -> problems.add(
                        new Problem(
                                statement.line(),
                                target + " is on " + clocks.domains().get(own).label() + ", but depends on "
                                        + source.label() + ", which is on "
                                        + clocks.domains().get(from).label()
                                        + ", and no synchroniser lies between them.",
                                "Pass a bit through a Synchronizer, or a stream through an AsyncFifo. If both belong to one clock, declare them with on(clock, ...).")));
    }

    private Map<Integer, Source> sourcesOf(Expr root) {
        // LoopCheck reports any cycle.
        for (Expr node : Graphs.postOrder(List.of(root), this::inputsOf, cycle -> {})) {
            if (!sources.containsKey(node)) {
                Map<Integer, Source> found = new TreeMap<>(ownSource(node));
                inputsOf(node)
                        .forEach(input -> sources.getOrDefault(input, Map.of()).forEach(found::putIfAbsent));
                sources.put(node, found);
            }
        }
        return requireNonNull(sources.get(root));
    }

    private List<Expr> inputsOf(Expr node) {
        return sources.containsKey(node) ? List.of() : feeds.getOrDefault(node, node.operands());
    }

    private Map<Integer, Source> ownSource(Expr node) {
        Integer domain = declared.get(node);
        if (domain != null) {
            Signal signal = requireNonNull(signals.get(node));
            return Map.of(domain, new Source(signal.name(), signal.label(), false));
        }
        Definition.Ram ram = node.op() == Op.READ ? rams.get(node.storage()) : null;
        return ram == null || ram.readOnly()
                ? Map.of()
                : Map.of(clocks.of(ram.storage()), new Source(ram.name(), ram.name(), true));
    }
}
