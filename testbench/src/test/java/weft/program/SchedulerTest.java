package weft.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The scheduler against a plain model, on random programs and a network that reorders messages. */
class SchedulerTest {
    private static final int RANKS = 3;

    /** A program, with the events that each task waits for and the cycles that each send's message takes. */
    private record Drawn(List<Task> tasks, List<List<Integer>> awaited, List<Integer> latencies) {
        Program program() {
            ProgramBuilder builder = new ProgramBuilder("test", BigDecimal.ONE, 1000);
            for (int task = 0; task < tasks.size(); task++) {
                int number = builder.add(tasks.get(task));
                awaited.get(task).forEach(event -> builder.require(number, event));
            }
            return builder.build();
        }
    }

    private static Drawn draw(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Task> tasks = new ArrayList<>();
        for (int message = random.nextInt(1, 10); message > 0; message--) {
            int source = random.nextInt(RANKS);
            int destination = random.nextInt(RANKS);
            int tag = random.nextInt(2);
            tasks.add(Task.compute(source, random.nextInt(40)));
            tasks.add(Task.send(
                    random.nextInt(4) == 0 ? Task.Kind.BLOCKING_SEND : Task.Kind.SEND, source, destination, tag, 8));
            tasks.add(Task.receive(
                    destination, random.nextInt(4) == 0 ? Task.ANY : source, random.nextInt(4) == 0 ? Task.ANY : tag));
        }
        tasks.replaceAll(task -> task.onCpu(random.nextInt(3) - 1));
        List<List<Integer>> awaited = IntStream.range(0, tasks.size())
                .mapToObj(task -> random.ints(task == 0 ? 0 : random.nextInt(3), 0, Math.max(1, Events.start(task)))
                        .boxed()
                        .toList())
                .toList();
        return new Drawn(
                tasks, awaited, random.ints(tasks.size(), 1, 60).boxed().toList());
    }

    /** It steps through every cycle, and searches whole lists for whatever it needs. */
    private static final class Model {
        private final Drawn drawn;
        private final long[] times;
        private final Map<Integer, Long> arrivals = new HashMap<>();
        private final List<Integer> underWay = new ArrayList<>();
        private final Set<Integer> arrived = new HashSet<>();
        private final List<Integer> unexpected = new ArrayList<>();
        private final List<Integer> posted = new ArrayList<>();
        private long now;
        private long lastArrival = -1;

        /** Whether two tasks have wanted one processor, in which case the order of ties decides. */
        private boolean contested;

        Model(Drawn drawn) {
            this.drawn = drawn;
            times = new long[Events.start(drawn.tasks.size())];
            Arrays.fill(times, -1);
        }

        long[] run() {
            for (now = 0; now < 1500; now++) {
                tasks().filter(task -> drawn.tasks.get(task).takesTime() && isRunning(task))
                        .filter(task -> times[Events.start(task)]
                                        + drawn.tasks.get(task).amount()
                                == now)
                        .forEach(task -> times[Events.finish(task)] = now);
                startAll();
                tasks().filter(task -> arrivals.getOrDefault(task, -1L) == now).forEachOrdered(this::arrive);
            }
            return times;
        }

        private IntStream tasks() {
            return IntStream.range(0, drawn.tasks.size());
        }

        private boolean isRunning(int task) {
            return times[Events.start(task)] >= 0 && times[Events.finish(task)] < 0;
        }

        private boolean isReady(int task) {
            return times[Events.start(task)] < 0
                    && drawn.awaited.get(task).stream().allMatch(event -> times[event] >= 0);
        }

        private boolean shareCpu(int one, int other) {
            Task a = drawn.tasks.get(one);
            Task b = drawn.tasks.get(other);
            return one != other
                    && a.cpu() != Task.NO_CPU
                    && a.cpu() == b.cpu()
                    && a.rank() == b.rank()
                    && b.takesTime();
        }

        private void startAll() {
            while (true) {
                Optional<Integer> next = tasks().filter(this::isReady)
                        .filter(task -> tasks().noneMatch(other -> shareCpu(task, other) && isRunning(other)))
                        .boxed()
                        .min(Comparator.comparing(task -> drawn.tasks.get(task).takesTime()));
                if (next.isEmpty()) {
                    return;
                }
                start(next.get());
            }
        }

        private void start(int number) {
            Task task = drawn.tasks.get(number);
            contested |= task.takesTime() && tasks().anyMatch(other -> shareCpu(number, other) && isReady(other));
            times[Events.start(number)] = now;
            if (task.kind() == Task.Kind.SEND || (task.kind() == Task.Kind.COMPUTE && task.amount() == 0)) {
                times[Events.finish(number)] = now;
            }
            if (task.isSend()) {
                underWay.add(number);
                arrivals.put(number, now + (lastArrival == now ? 1 : 0) + drawn.latencies.get(number));
            } else if (task.kind() == Task.Kind.RECEIVE) {
                unexpected.stream()
                        .filter(send -> fits(send, number))
                        .findFirst()
                        .ifPresentOrElse(send -> match(send, number), () -> posted.add(number));
            }
        }

        private void arrive(int number) {
            lastArrival = now;
            arrived.add(number);
            Task last = drawn.tasks.get(number);
            underWay.stream()
                    .filter(send -> drawn.tasks.get(send).rank() == last.rank()
                            && drawn.tasks.get(send).peer() == last.peer())
                    .takeWhile(arrived::contains)
                    .toList()
                    .forEach(send -> {
                        underWay.remove(send);
                        posted.stream()
                                .filter(receive -> fits(send, receive))
                                .findFirst()
                                .ifPresentOrElse(receive -> match(send, receive), () -> unexpected.add(send));
                    });
            startAll();
        }

        private boolean fits(int send, int receive) {
            Task a = drawn.tasks.get(send);
            Task b = drawn.tasks.get(receive);
            return a.peer() == b.rank()
                    && (b.peer() == Task.ANY || b.peer() == a.rank())
                    && (b.tag() == Task.ANY || b.tag() == a.tag());
        }

        private void match(Integer send, Integer receive) {
            unexpected.remove(send);
            posted.remove(receive);
            times[Events.finish(receive)] = now;
            if (drawn.tasks.get(send).kind() == Task.Kind.BLOCKING_SEND) {
                times[Events.finish(send)] = now;
            }
        }
    }

    /** Runs a program on a network on which each message takes the cycles that a function gives it. */
    private static Scheduler run(Program program, IntUnaryOperator latency) {
        List<Scheduler> self = new ArrayList<>();
        self.add(new Scheduler(
                program, (message, cycle) -> self.get(0).arrive(message, cycle + latency.applyAsInt(message))));
        self.get(0).advanceTo(Long.MAX_VALUE);
        return self.get(0);
    }

    @Test
    void everyTaskStartsAndFinishesAsInTheModel() {
        int finished = 0;
        int stuck = 0;
        for (long seed = 0; seed < 600; seed++) {
            Drawn drawn = draw(seed);
            Model model = new Model(drawn);
            long[] expected = model.run();
            if (model.contested) {
                continue;
            }
            Program program = drawn.program();
            Scheduler scheduler = run(program, message -> drawn.latencies.get(program.sendOf(message)));
            if (Arrays.stream(expected).anyMatch(time -> time < 0)) {
                assertThatThrownBy(scheduler::history).as("seed %d", seed).hasMessageContaining("cannot finish");
                stuck++;
                continue;
            }
            History history = scheduler.history();
            assertThat(IntStream.range(0, expected.length)
                            .mapToLong(history::cycleOf)
                            .toArray())
                    .as("seed %d", seed)
                    .isEqualTo(expected);
            Profile.CriticalPath path = Profile.of(history, message -> 1000).criticalPath();
            assertThat(path.computing() + path.transit()).as("seed %d", seed).isEqualTo(history.finish());
            finished++;
        }
        assertThat(List.of(finished, stuck)).allMatch(count -> count > 40);
    }

    /** The long first message arrives in cycle 100, and the short second one in cycle 10. */
    @Test
    void aMessageThatOvertakesStillMatchesSecond() {
        ProgramBuilder builder = new ProgramBuilder("test", BigDecimal.ONE, 2);
        builder.add(Task.send(Task.Kind.SEND, 0, 1, 7, 800));
        builder.add(Task.send(Task.Kind.SEND, 0, 1, 7, 8));
        int first = builder.add(Task.receive(1, 0, 7));
        builder.add(Task.receive(1, Task.ANY, Task.ANY));

        History history =
                run(builder.build(), message -> message == 0 ? 100 : 10).history();

        assertThat(history.cycleOf(Events.finish(first))).isEqualTo(100);
    }

    @Test
    void aProcessorTakesItsTasksOneAfterAnother() {
        ProgramBuilder builder = new ProgramBuilder("test", BigDecimal.ONE, 1);
        IntStream.range(0, 100_000)
                .forEach(task -> builder.add(Task.compute(0, 3).onCpu(task % 2)));

        History history = run(builder.build(), message -> 1).history();

        assertThat(history.finish()).isEqualTo(150_000);
        assertThat(Profile.of(history, message -> 1).ranks())
                .containsExactly(new Profile.Rank(0, 0, 150_000, 150_000, 0));
    }
}
