package weft.netlist;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds signals that are undriven, driven on only some paths, or assigned to no effect. */
public final class DriverCheck {
    private final Map<Expr, Signal> signals = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    private DriverCheck() {}

    public static List<Problem> of(Definition definition) {
        DriverCheck check = new DriverCheck();
        definition.signals().forEach(signal -> check.signals.put(signal.leaf(), signal));
        definition.driven().forEach(signal -> check.signals.put(signal.leaf(), signal));
        Coverage coverage = check.cover(definition.body());
        for (Signal signal : definition.driven()) {
            Statement.Assign some = coverage.somewhere().get(signal.leaf());
            if (some == null) {
                check.problems.add(
                        new Problem(signal.line(), signal.label() + " is never driven.", "Call set on it in build()."));
            } else if (!coverage.everywhere().contains(signal.leaf())) {
                check.problems.add(new Problem(
                        some.line(),
                        signal.label() + " is driven on only some paths, which would make a latch.",
                        "Set a default before the when, or add an otherwise."));
            }
        }
        return check.problems;
    }

    /** The first assignment to each target in a block, and the targets that all its paths assign. */
    private record Coverage(Map<Expr, Statement.Assign> somewhere, Set<Expr> everywhere) {}

    private Coverage cover(List<Statement> block) {
        Coverage coverage = new Coverage(new HashMap<>(), new HashSet<>());
        for (Statement statement : block) {
            if (statement instanceof Statement.Assign assign) {
                Statement.Assign earlier = coverage.somewhere().put(assign.target(), assign);
                coverage.everywhere().add(assign.target());
                if (earlier != null) {
                    problems.add(new Problem(
                            assign.line(),
                            requireNonNull(signals.get(assign.target())).label()
                                    + " is driven again here, which always overwrites the assignment at "
                                    + earlier.line() + ".",
                            "The last assignment wins: put the default first, or guard this one with when."));
                }
            } else if (statement instanceof Statement.Branch branch) {
                List<Coverage> arms = new ArrayList<>();
                for (List<Statement> nested : branch.blocks()) {
                    arms.add(cover(nested));
                }
                Set<Expr> inAll = new HashSet<>(arms.get(0).everywhere());
                for (Coverage arm : arms) {
                    arm.somewhere().forEach(coverage.somewhere()::putIfAbsent);
                    inAll.retainAll(arm.everywhere());
                }
                coverage.everywhere().addAll(inAll);
            }
        }
        return coverage;
    }
}
