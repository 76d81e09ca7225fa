package weft.netlist;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Cuts each target of a body's assignments wherever an assignment to a slice of it begins or ends. */
final class Pieces {
    /** Some bits of a target, which every assignment covers either wholly or not at all. */
    record Piece(Expr target, int low, int width) {
        Expr of(Statement.Assign assign) {
            return Logic.slice(assign.value(), low - assign.low(), width);
        }

        /** What the piece is if nothing assigns it. */
        Expr held() {
            return Logic.slice(target, low, width);
        }
    }

    private final Map<Expr, NavigableSet<Integer>> cuts = new HashMap<>();

    Pieces(List<Statement> body) {
        for (Statement statement : Statement.all(body)) {
            if (statement instanceof Statement.Assign assign
                    && assign.value().width() < assign.target().width()) {
                cuts.computeIfAbsent(assign.target(), target -> new TreeSet<>(List.of(target.width())))
                        .addAll(List.of(
                                assign.low(), assign.low() + assign.value().width()));
            }
        }
    }

    /** All pieces of a target, the lowest first. */
    List<Piece> of(Expr target) {
        return between(target, 0, target.width());
    }

    /** The pieces that an assignment covers, the lowest first. */
    List<Piece> of(Statement.Assign assign) {
        return between(
                assign.target(), assign.low(), assign.low() + assign.value().width());
    }

    private List<Piece> between(Expr target, int low, int end) {
        NavigableSet<Integer> own = cuts.get(target);
        List<Piece> pieces = new ArrayList<>();
        int from = low;
        for (int to : own == null ? Set.of(end) : own.subSet(low, false, end, true)) {
            pieces.add(new Piece(target, from, to - from));
            from = to;
        }
        return pieces;
    }
}
