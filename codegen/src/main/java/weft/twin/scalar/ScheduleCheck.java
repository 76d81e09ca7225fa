package weft.twin.scalar;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks that a schedule reads each variable only where the variable has its value: after all the steps that assign it,
 * and under all the conditions under which they run. The JVM would not notice a mistake, because variables start at
 * zero or keep their values from the last run.
 */
final class ScheduleCheck {
    private final Placement placement;

    /** For each variable, the number of its assignments that lie ahead. */
    private final Map<Node, Integer> ahead = new HashMap<>();

    private ScheduleCheck(Placement placement) {
        this.placement = placement;
    }

    static void require(Placement placement, List<Step> steps) {
        ScheduleCheck check = new ScheduleCheck(placement);
        check.count(steps);
        check.follow(steps, placement.root);
    }

    private void count(List<Step> steps) {
        for (Step step : steps) {
            if (step instanceof Step.Assign assign) {
                ahead.merge(assign.variable(), 1, Integer::sum);
            } else if (step instanceof Step.If branch) {
                count(branch.body());
            }
        }
    }

    private void follow(List<Step> steps, Region region) {
        for (Step step : steps) {
            if (step instanceof Step.Assign assign) {
                List<Node> reads =
                        assign.value() == assign.variable() ? assign.value().operands : List.of(assign.value());
                reads.forEach(value -> read(value, region));
                ahead.merge(assign.variable(), -1, Integer::sum);
            } else if (step instanceof Step.Append append) {
                read(append.effect().place(), region);
                read(append.effect().value(), region);
            } else if (step instanceof Step.If branch) {
                read(branch.test().node(), region);
                follow(branch.body(), requireNonNull(region.children.get(branch.test())));
            }
        }
    }

    private void read(Node value, Region region) {
        Integer assignments = ahead.get(value);
        if (assignments == null) {
            value.operands.forEach(operand -> read(operand, region));
        } else if (assignments > 0 || placement.region(value).sharedWith(region) != placement.region(value)) {
            throw new IllegalStateException("the twin's schedule reads a value that it has not computed");
        }
    }
}
