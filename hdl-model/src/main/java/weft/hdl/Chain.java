package weft.hdl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.netlist.Expr;
import weft.netlist.SourceLine;
import weft.netlist.Statement;

/** A branch that can still gain arms: the state behind {@link When} and {@link Switch}. */
final class Chain {
    private final Body owner;
    private final List<Statement> block;
    private final int position;
    private final @Nullable Expr subject;
    private final List<Statement.Branch.Arm> arms = new ArrayList<>();
    private final SourceLine line = HardwareException.callerLine();
    private boolean closed;

    Chain(Body owner, @Nullable Expr subject) {
        this.owner = owner;
        this.subject = subject;
        this.block = owner.openBlock();
        this.position = block.size();
        block.add(branch(List.of()));
    }

    SourceLine line() {
        return line;
    }

    boolean isClosed() {
        return closed;
    }

    void arm(String word, Expr key, Runnable body) {
        requireOpen(word);
        arms.add(new Statement.Branch.Arm(key, owner.record(body)));
    }

    void otherwise(String word, Runnable body) {
        requireOpen(word);
        block.set(position, branch(owner.record(body)));
        closed = true;
    }

    private Statement.Branch branch(List<Statement> otherwise) {
        return new Statement.Branch(subject, Collections.unmodifiableList(arms), otherwise, line);
    }

    @SuppressWarnings("ReferenceEquality") // This very block, not one with equal statements.
    private void requireOpen(String word) {
        if (closed || owner.openBlock() != block || block.size() != position + 1) {
            throw HardwareException.here(
                    word + " does not directly follow an open arm of the branch at " + line + ".",
                    "Chain the arms with nothing between them, and end with at most one otherwise.");
        }
    }
}
