package weft.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** When one rank was computing, and when its last task finished. */
final class Activity {
    /** The cycles from {@code from} up to, but without, {@code to}. */
    record Span(long from, long to) {}

    private final List<Span> spans = new ArrayList<>();
    private long finish;

    private Activity() {}

    /** The activity of every rank, in the order of {@link Program#ranks}. */
    static List<Activity> of(History history) {
        Program program = history.program();
        List<Activity> ranks =
                Stream.generate(Activity::new).limit(program.ranks().count()).toList();
        for (int number = 0; number < program.size(); number++) {
            Task task = program.task(number);
            Activity rank = ranks.get(program.indexOf(task.rank()));
            long finish = history.cycleOf(Events.finish(number));
            rank.finish = Math.max(rank.finish, finish);
            if (task.takesTime()) {
                rank.spans.add(new Span(finish - task.amount(), finish));
            }
        }
        return ranks;
    }

    long finish() {
        return finish;
    }

    /** The spans in which at least one of the rank's processors was computing, in order and without overlaps. */
    List<Span> computing() {
        List<Span> disjoint = new ArrayList<>();
        long covered = 0;
        for (Span span :
                spans.stream().sorted(Comparator.comparingLong(Span::from)).toList()) {
            if (span.to > covered) {
                disjoint.add(new Span(Math.max(span.from, covered), span.to));
                covered = span.to;
            }
        }
        return disjoint;
    }
}
