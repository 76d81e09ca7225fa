package weft.twin.scalar;

import java.util.List;

/** Compiled effects. It reads a state, and lists the changes to it in a {@link Log}.  */
public final class Program {
    /** What the generated classes implement. */
    public interface Code {
        /** Appends to the log from {@code logEnd}, and returns the new end. */
        int run(long[] state, long[] scratch, long[] log, int logEnd);
    }

    private final Code code;
    private final long[] scratch;
    private final int effects;
    private final int largestMethod;

    Program(Code code, long[] scratch, int effects, int largestMethod) {
        this.code = code;
        this.scratch = scratch;
        this.effects = effects;
        this.largestMethod = largestMethod;
    }

    static Program compile(Graph graph, List<Effect> all, int worthABranch) {
        List<Effect> effects =
                all.stream().filter(effect -> !effect.guard().is(0)).toList();
        return Emitter.emit(
                Scheduler.schedule(Placement.of(graph, effects, worthABranch), effects), graph.table(), effects.size());
    }

    /** The same code with a scratch array of its own, for another thread. */
    public Program fork() {
        return new Program(code, scratch.clone(), effects, largestMethod);
    }

    /** Adds to the log's entries. */
    public void run(long[] state, Log log) {
        log.end = code.run(state, scratch, log.words, log.end);
    }

    /** The most entries that a run can log. */
    public int effects() {
        return effects;
    }

    /** In bytes. */
    public int largestMethod() {
        return largestMethod;
    }
}
