package weft.netlist;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Finds combinational loops, also those through children. Give it each definition after that definition's children. */
public final class LoopCheck {
    /** For each port of a definition, the inputs that reach it within a cycle. */
    private final Map<Definition, List<BitSet>> throughPaths = new HashMap<>();

    public List<Problem> check(Definition definition) {
        Map<Expr, Signal> signals = new LinkedHashMap<>();
        Map<Expr, List<Expr>> sources = new HashMap<>();
        Map<Expr, SourceLine> lines = new HashMap<>();
        for (Signal signal : definition.driven()) {
            signals.put(signal.leaf(), signal);
        }
        // Statements as written, since folding may hide from Weft a loop that other tools would see.
        for (Guarded guarded : Guarded.in(definition.body())) {
            if (guarded.statement() instanceof Statement.Assign assign && signals.containsKey(assign.target())) {
                sources.computeIfAbsent(assign.target(), target -> new ArrayList<>())
                        .addAll(List.of(guarded.guard(), assign.value()));
                lines.put(assign.target(), assign.line());
            }
        }
        for (Definition.Instance child : definition.instances()) {
            List<BitSet> paths = throughPaths.getOrDefault(child.definition(), List.of());
            for (int port = 0; port < paths.size(); port++) {
                Signal pin = child.pins().get(port);
                if (pin.kind() == Signal.Kind.OUTPUT) {
                    signals.put(pin.leaf(), pin);
                    sources.put(
                            pin.leaf(),
                            paths.get(port).stream()
                                    .mapToObj(from -> child.pins().get(from).leaf())
                                    .toList());
                }
            }
        }

        Function<Expr, List<Expr>> inputs = node -> sources.getOrDefault(node, node.operands());
        List<Problem> problems = new ArrayList<>();
        List<Expr> order = Graphs.postOrder(signals.keySet(), inputs, cycle -> {
            if (problems.isEmpty()) {
                problems.add(describe(
                        cycle.stream()
                                .map(signals::get)
                                .filter(Objects::nonNull)
                                .toList(),
                        lines));
            }
        });
        throughPaths.put(definition, reach(definition.ports(), order, inputs));
        return problems;
    }

    private static Problem describe(List<Signal> loop, Map<Expr, SourceLine> lines) {
        Signal first = loop.stream()
                .filter(signal -> lines.containsKey(signal.leaf()))
                .findFirst()
                .orElseThrow();
        List<Signal> path = new ArrayList<>(loop);
        Collections.rotate(path, -path.indexOf(first));
        path.add(first);
        Collections.reverse(path);
        return new Problem(
                requireNonNull(lines.get(first.leaf())),
                "combinational loop: " + path.stream().map(Signal::label).collect(joining(" -> ")) + ".",
                "Put a register on the path.");
    }

    private static List<BitSet> reach(List<Signal> ports, List<Expr> order, Function<Expr, List<Expr>> inputs) {
        Map<Expr, BitSet> reached = new HashMap<>();
        for (int port = 0; port < ports.size(); port++) {
            BitSet own = new BitSet();
            own.set(port, ports.get(port).kind() == Signal.Kind.INPUT);
            reached.put(ports.get(port).leaf(), own);
        }
        for (Expr node : order) {
            BitSet own = reached.computeIfAbsent(node, key -> new BitSet());
            inputs.apply(node).stream()
                    .map(reached::get)
                    .filter(Objects::nonNull)
                    .forEach(own::or);
        }
        return ports.stream()
                .map(port -> requireNonNull(reached.get(port.leaf())))
                .toList();
    }
}
