package weft.program.file;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import weft.program.Events;
import weft.program.ProgramBuilder;
import weft.program.Task;

/** Chains the tasks of one rank of a trace, so that they run in order, and keeps its open requests. */
final class TraceRank {
    /** How a trace names a request. The source and the tag may be {@link Task#ANY}. */
    record Request(int source, int destination, long tag) {}

    private final int rank;
    private final ProgramBuilder builder;

    /** The events that the rank's next task must wait for. */
    private final List<Integer> awaited = new ArrayList<>();

    /** The tasks of the open requests, the oldest first. */
    private final Map<Request, Deque<Integer>> open = new LinkedHashMap<>();

    /** For a request that has been tested and not waited for, the task that stands for its latest test. */
    private final Map<Request, Integer> tests = new LinkedHashMap<>();

    /** The part of a cycle by which rounding has shortened the rank's computing so far. */
    private double remainder;

    TraceRank(int rank, ProgramBuilder builder) {
        this.rank = rank;
        this.builder = builder;
    }

    /** Adds a stretch of computing, which may be empty, and returns its task. */
    @CanIgnoreReturnValue
    int compute(double cycles, int line) {
        long whole = cycles == 0 ? 0 : Math.round(cycles + remainder);
        remainder = whole > Task.MOST_CYCLES ? 0 : remainder + cycles - (double) whole;
        return block(Task.compute(rank, whole).atLine(line));
    }

    /** Adds a task that must finish before the rank goes on. */
    @CanIgnoreReturnValue
    int block(Task task) {
        int number = append(task);
        awaited.add(Events.finish(number));
        return number;
    }

    /** Adds a task that the rank only starts. */
    @CanIgnoreReturnValue
    int begin(Task task) {
        int number = append(task);
        awaited.add(Events.start(number));
        return number;
    }

    /** As {@link #begin}, with a request by which the rank can wait for the task. */
    @CanIgnoreReturnValue
    int open(Task task, Request request) {
        completeByTest(request);
        int number = begin(task);
        open.computeIfAbsent(request, key -> new ArrayDeque<>(1)).add(number);
        return number;
    }

    /** Makes the rank wait for a task that it has begun. */
    void await(int task) {
        awaited.add(Events.finish(task));
    }

    /** Makes the rank wait for the oldest open request of a name, if there is one. */
    void await(Request request) {
        tests.remove(request);
        if (open.containsKey(request)) {
            await(close(request));
        }
    }

    void awaitAll() {
        open.values().forEach(tasks -> tasks.forEach(this::await));
        open.clear();
        tests.clear();
    }

    /**
     * A trace does not say whether a test succeeded. A request that the rank never waits for must have been completed by its last test,
     * so that one blocks. All other tests return at once.
     */
    void test(Request request, int line) {
        if (open.containsKey(request)) {
            tests.put(request, compute(0, line));
        }
    }

    /** Call this after the rank's last line. */
    void end() {
        List.copyOf(tests.keySet()).forEach(this::completeByTest);
    }

    private void completeByTest(Request request) {
        Integer test = tests.remove(request);
        if (test != null) {
            builder.require(test, Events.finish(close(request)));
        }
    }

    private int close(Request request) {
        Deque<Integer> tasks = requireNonNull(open.get(request));
        if (tasks.size() == 1) {
            open.remove(request);
        }
        return tasks.remove();
    }

    private int append(Task task) {
        int number = builder.add(task);
        awaited.forEach(event -> builder.require(number, event));
        awaited.clear();
        return number;
    }
}
