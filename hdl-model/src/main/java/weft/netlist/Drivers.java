package weft.netlist;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a statement tree to one expression, a tree of multiplexers, for each signal that it assigns. */
final class Drivers {
    private final @Nullable Drivers outer;
    private final Map<Expr, Expr> values = new LinkedHashMap<>();

    private Drivers(@Nullable Drivers outer, List<Statement> block) {
        this.outer = outer;
        for (Statement statement : block) {
            if (statement instanceof Statement.Assign assign) {
                values.put(assign.target(), assign.value());
            } else if (statement instanceof Statement.Branch branch) {
                merge(branch);
            }
        }
    }

    /** Maps each target to its value. On a path with no assignment the value is the target itself: it holds. */
    static Map<Expr, Expr> of(List<Statement> body) {
        return new Drivers(null, body).values;
    }

    private Expr current(Expr target) {
        Expr value = values.get(target);
        return value != null ? value : outer == null ? target : outer.current(target);
    }

    private void merge(Statement.Branch branch) {
        // A stream would take several times the stack for each level of nesting.
        List<Drivers> blocks = new ArrayList<>();
        for (List<Statement> block : branch.blocks()) {
            blocks.add(new Drivers(this, block));
        }
        List<Expr> conditions = branch.arms().stream().map(branch::condition).toList();
        Set<Expr> targets = new LinkedHashSet<>();
        blocks.forEach(block -> targets.addAll(block.values.keySet()));
        for (Expr target : targets) {
            Expr value = blocks.get(conditions.size()).current(target);
            for (int arm = conditions.size() - 1; arm >= 0; arm--) {
                value = Logic.mux(conditions.get(arm), blocks.get(arm).current(target), value);
            }
            values.put(target, value);
        }
    }
}
