package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import weft.hdl.Component;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.sim.Engine;
import weft.sim.Simulation;

/** Senders and receivers around a part. They pause at random, and the receivers hold the part to the handshake. */
final class StreamBench {
    /** The values of a {@link Beat}. */
    record Lanes(boolean last, long keep, long data) {}

    /** One end of a stream. It pokes before any other end peeks. */
    private interface End {
        void poke();

        /** Whether it has more to do. */
        boolean peek();
    }

    final Simulation sim;

    private final Random random = new Random(1);
    private final boolean pauses;
    private final List<End> ends = new ArrayList<>();

    private StreamBench(Component<?> part, boolean pauses) {
        sim = Simulation.start(part, Engine.interpreter());
        this.pauses = pauses;
    }

    static StreamBench withStalls(Component<?> part) {
        return new StreamBench(part, true);
    }

    static StreamBench atFullRate(Component<?> part) {
        return new StreamBench(part, false);
    }

    static List<Long> randomWords(int count, int width, long seed) {
        return new Random(seed).longs(count, 0, 1L << width).boxed().toList();
    }

    void sendWords(ReadyValid<UInt> port, List<Long> words) {
        send(port, words, word -> sim.poke(port.data(), word));
    }

    void sendBeats(ReadyValid<Beat> port, List<Lanes> beats) {
        send(port, beats, beat -> {
            sim.poke(port.data().last(), beat.last());
            sim.poke(port.data().keep(), beat.keep());
            sim.poke(port.data().data(), beat.data());
        });
    }

    List<Long> receiveWords(ReadyValid<UInt> port) {
        return receive(port, () -> sim.peek(port.data()));
    }

    List<Lanes> receiveBeats(ReadyValid<Beat> port) {
        Beat beat = port.data();
        return receive(port, () -> new Lanes(sim.peek(beat.last()), sim.peek(beat.keep()), sim.peek(beat.data())));
    }

    /** While it pauses, a sender shows some other of its values, which the part must ignore. */
    <V> void send(ReadyValid<?> port, List<V> values, Consumer<V> show) {
        Deque<V> left = new ArrayDeque<>(values);
        int phase = ends.size();
        ends.add(new End() {
            private boolean offering;

            @Override
            public void poke() {
                offering = offering || (!left.isEmpty() && willing(phase));
                sim.poke(port.valid(), offering);
                show.accept(offering ? left.element() : values.get(random.nextInt(values.size())));
            }

            @Override
            public boolean peek() {
                boolean busy = !left.isEmpty();
                if (offering && sim.peek(port.ready())) {
                    left.remove();
                    offering = false;
                }
                return busy;
            }
        });
    }

    /** The list fills as the bench runs. */
    <V> List<V> receive(ReadyValid<?> port, Supplier<V> read) {
        List<V> taken = new ArrayList<>();
        int phase = ends.size();
        ends.add(new End() {
            private final List<V> stalled = new ArrayList<>();

            @Override
            public void poke() {
                sim.poke(port.ready(), willing(phase));
            }

            @Override
            public boolean peek() {
                List<V> offer = sim.peek(port.valid()) ? List.of(read.get()) : List.of();
                assertThat(offer).as("the offer after a stall").containsAll(stalled);
                stalled.clear();
                (sim.peek(port.ready()) ? taken : stalled).addAll(offer);
                return !offer.isEmpty();
            }
        });
        return taken;
    }

    /** Runs until all is sent and nothing is on offer, and returns the cycles that this took. */
    long run() {
        return run(() -> {}, () -> {});
    }

    /** In each cycle, {@code drive} may poke further inputs before {@code watch} sees the result. */
    long run(Runnable drive, Runnable watch) {
        while (true) {
            assertThat(sim.cycle()).as("cycles without an end").isLessThan(100_000);
            ends.forEach(End::poke);
            drive.run();
            watch.run();
            if (ends.stream().filter(End::peek).toList().isEmpty()) {
                return sim.cycle();
            }
            sim.step();
        }
    }

    /** Each end is eager and reluctant by turns, out of step with the others. */
    private boolean willing(int phase) {
        return !pauses || random.nextInt(4) < (sim.cycle() / (20 + 13 * phase) % 2 == 0 ? 3 : 1);
    }
}
