package weft.netlist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a statement tree to one expression, a tree of multiplexers, for each signal that it assigns. */
final class Drivers {
    private final @Nullable Drivers outer;
    private final Pieces pieces;
    private final Map<Pieces.Piece, Expr> values = new LinkedHashMap<>();

    private Drivers(@Nullable Drivers outer, Pieces pieces, List<Statement> block) {
        this.outer = outer;
        this.pieces = pieces;
        for (Statement statement : block) {
            if (statement instanceof Statement.Assign assign) {
                pieces.of(assign).forEach(piece -> values.put(piece, piece.of(assign)));
            } else if (statement instanceof Statement.Branch branch) {
                merge(branch);
            }
        }
    }

    /** Maps each target to its value. On a path with no assignment the value is the target itself: it holds. */
    static Map<Expr, Expr> of(List<Statement> body) {
        Drivers drivers = new Drivers(null, new Pieces(body), body);
        Map<Expr, Expr> whole = new LinkedHashMap<>();
        drivers.values.keySet().forEach(piece -> whole.computeIfAbsent(piece.target(), drivers::joined));
        return whole;
    }

    private Expr joined(Expr target) {
        List<Expr> parts = new ArrayList<>();
        pieces.of(target).forEach(piece -> parts.add(current(piece)));
        Collections.reverse(parts);
        return parts.size() == 1 ? parts.get(0) : Logic.concat(parts);
    }

    private Expr current(Pieces.Piece piece) {
        Expr value = values.get(piece);
        return value != null ? value : outer == null ? piece.held() : outer.current(piece);
    }

    private void merge(Statement.Branch branch) {
        // A stream would take several times the stack for each level of nesting.
        List<Drivers> blocks = new ArrayList<>();
        for (List<Statement> block : branch.blocks()) {
            blocks.add(new Drivers(this, pieces, block));
        }
        List<Expr> conditions = branch.arms().stream().map(branch::condition).toList();
        Set<Pieces.Piece> targets = new LinkedHashSet<>();
        blocks.forEach(block -> targets.addAll(block.values.keySet()));
        for (Pieces.Piece target : targets) {
            Expr value = blocks.get(conditions.size()).current(target);
            for (int arm = conditions.size() - 1; arm >= 0; arm--) {
                value = Logic.mux(conditions.get(arm), blocks.get(arm).current(target), value);
            }
            values.put(target, value);
        }
    }
}
