package weft.chip.reliable;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import weft.chip.CreditLink;
import weft.chip.Flit;
import weft.hdl.Clock;
import weft.parts.Ram;
import weft.sim.Simulation;
import weft.sim.model.EdgeSchedule;
import weft.twin.Twin;

/**
 * The two ends of a reliable link on four clocks, with a model of the chip at each end and of the channels between them. A chip sends
 * numbered flits as its credits allow, and requires that those which arrive are the other chip's, in order and within its buffers.
 */
final class LinkBench {
    /** The periods of one end's network clock and word clock. */
    record Periods(long network, long words) {}

    /** One end, with its chip and the channel that it sends on. */
    final class End {
        final ReliableLink link = new ReliableLink(params);
        final Simulation sim = Simulation.start(link, Twin.engine());
        private final int number;
        private final Deque<Optional<BigInteger>> line =
                new ArrayDeque<>(Collections.nCopies(params.delay(), Optional.empty()));
        private final int[] credits = new int[params.channels()];
        private final int[] held = new int[params.channels()];
        private boolean inReset;

        /** The flits that it may still send. */
        long unsent;

        long sent;
        long received;
        long resent;
        long words;
        long cycles;

        /** The chance that the chip frees a buffer slot in a cycle. */
        double eagerness = 1;

        End(int number) {
            this.number = number;
            Arrays.fill(credits, params.bufferFlits());
            sim.poke(link.tx.ready(), true);
        }

        /** Raises or releases the reset of the whole FPGA, whose chip forgets everything. */
        void holdReset(boolean raised) {
            inReset = raised;
            List.of(link.network, link.txClock, link.rxClock).forEach(clock -> sim.holdReset(clock, raised));
            Arrays.fill(credits, params.bufferFlits());
            Arrays.fill(held, 0);
            sent = 0;
            received = 0;
            sim.poke(link.in.valid(), false);
            sim.poke(link.out.credit(), 0);
            // What this life sends must not pass for that of an earlier one.
            lives[number] += raised ? 1 : 0;
            heardLife[number] = -1;
        }

        boolean isUp() {
            return sim.peek(link.health.up());
        }

        boolean hasFailed() {
            return sim.peek(link.health.failed());
        }

        boolean hasAllCredits() {
            return Arrays.stream(credits).allMatch(left -> left == params.bufferFlits());
        }

        private void runChip() {
            cycles++;
            if (inReset) {
                return;
            }
            int channel = channelOf(sent);
            boolean sends = unsent > 0 && credits[channel] > 0;
            sim.poke(link.in.valid(), sends);
            if (sends) {
                Flit flit = link.in.flit();
                sim.poke(link.in.vc(), channel);
                sim.poke(flit.head(), sent % 3 == 0);
                sim.poke(flit.tail(), sent % 3 == 2);
                sim.poke(flit.header().source(), lives[number] % LIVES);
                sim.poke(flit.header().route(), sent % 251);
                sim.poke(flit.payload(), payloadOf(lives[number], sent));
                credits[channel]--;
                sent++;
                unsent--;
            }
            int freed = IntStream.range(0, held.length)
                    .map(step -> (int) ((step + cycles) % held.length))
                    .filter(other -> held[other] > 0)
                    .findFirst()
                    .orElse(-1);
            boolean frees = freed >= 0 && random.nextDouble() < eagerness;
            sim.poke(link.out.credit(), frees ? 1L << freed : 0);
            if (frees) {
                held[freed]--;
            }
            long returned = sim.peek(link.in.credit());
            if (returned != 0) {
                require(Long.bitCount(returned) == 1, "two credits came in one cycle");
                require(
                        ++credits[Long.numberOfTrailingZeros(returned)] <= params.bufferFlits(),
                        "a credit was made up");
            }
            if (sim.peek(link.out.valid())) {
                receive(link.out);
            }
            resent += sim.peek(link.health.resent()) ? 1 : 0;
        }

        private void receive(CreditLink out) {
            if (received == 0) {
                // The first flit is a head, and tells of which of the other end's lives it is.
                heardLife[number] = (int) sim.peek(out.flit().header().source());
            }
            boolean isHead = received % 3 == 0;
            require(
                    sim.peek(out.flit().payload()) == payloadOf(heardLife[number], received)
                            && sim.peek(out.vc()) == channelOf(received)
                            && sim.peek(out.flit().head()) == isHead
                            && sim.peek(out.flit().tail()) == (received % 3 == 2)
                            && (!isHead || sim.peek(out.flit().header().route()) == received % 251),
                    "a flit is damaged, repeated or out of order");
            require(++held[channelOf(received)] <= params.bufferFlits(), "a flit came without a credit");
            received++;
        }

        private void carry(End to) {
            Optional<BigInteger> arriving = line.remove();
            to.sim.poke(to.link.rx.valid(), arriving.isPresent());
            arriving.ifPresent(word -> to.sim.poke(to.link.rx.data(), word));
            Optional<BigInteger> word =
                    sim.peek(link.tx.valid()) ? Optional.of(sim.peekBig(link.tx.data())) : Optional.empty();
            words += word.isPresent() ? 1 : 0;
            line.add(word.flatMap(LinkBench.this::damaged));
        }

        private void require(boolean holds, String otherwise) {
            if (!holds) {
                throw new AssertionError(
                        "end " + number + ", cycle " + cycles + ", flit " + received + ": " + otherwise);
            }
        }
    }

    private static final int LIVES = 256;

    final LinkParams params;
    final List<End> ends;

    /** The share of the words that are damaged: a third are lost, a third have one bit flipped, and a third are replaced by noise. */
    double errorRate;

    long wordsDamaged;

    private final Random random;
    private final int[] lives = new int[2];
    private final int[] heardLife = new int[2];
    private final EdgeSchedule schedule;

    LinkBench(LinkParams params, Periods first, Periods second, long seed) {
        this.params = params;
        random = new Random(seed);
        ends = List.of(new End(0), new End(1));
        schedule = new EdgeSchedule(new long[] {first.network(), second.network(), first.words(), second.words()});
    }

    /** A link for flits of 64 bits. A word is a whole frame if its width is 0. */
    static LinkParams params(int channels, int bufferFlits, int wordBits, int delay) {
        return new LinkParams(
                Flit.of(Flit.Header.of(8, 8), 64),
                channels,
                bufferFlits,
                Ram.LUT,
                wordBits == 0 ? Optional.empty() : Optional.of(wordBits),
                delay);
    }

    private int channelOf(long flit) {
        return (int) (flit % params.channels());
    }

    private static long payloadOf(int life, long flit) {
        return new SplittableRandom(flit * LIVES + life % LIVES).nextLong();
    }

    private Optional<BigInteger> damaged(BigInteger word) {
        if (random.nextDouble() >= errorRate) {
            return Optional.of(word);
        }
        wordsDamaged++;
        return switch (random.nextInt(3)) {
            case 0 -> Optional.empty();
            case 1 -> Optional.of(word.flipBit(random.nextInt(params.wordBits())));
            default -> Optional.of(new BigInteger(params.wordBits(), random));
        };
    }

    /** Runs for some cycles of the first end's network clock. */
    void run(long cycles) {
        long last = ends.get(0).cycles + cycles;
        while (ends.get(0).cycles < last) {
            step();
        }
    }

    /** Runs until a condition holds, and returns the cycles that took. Fails after some cycles. */
    @CanIgnoreReturnValue
    long runUntil(BooleanSupplier condition, long most) {
        long first = ends.get(0).cycles;
        while (!condition.getAsBoolean()) {
            if (ends.get(0).cycles - first > most) {
                throw new AssertionError("still waiting after " + most + " cycles, with " + ends.get(0).received
                        + " and " + ends.get(1).received + " flits received");
            }
            step();
        }
        return ends.get(0).cycles - first;
    }

    boolean isUp() {
        return ends.stream().allMatch(End::isUp);
    }

    /** Whether every flit has been sent and received, and every credit is back. */
    boolean isDone() {
        return ends.stream().allMatch(end -> end.unsent == 0 && end.hasAllCredits())
                && ends.get(0).received == ends.get(1).sent
                && ends.get(1).received == ends.get(0).sent;
    }

    private void step() {
        BitSet rising = schedule.next();
        for (int side = 0; side < 2; side++) {
            if (rising.get(2 + side)) {
                ends.get(side).carry(ends.get(1 - side));
            }
            if (rising.get(side)) {
                ends.get(side).runChip();
            }
        }
        for (int side = 0; side < 2; side++) {
            ReliableLink link = ends.get(side).link;
            List<Clock> clocks = new ArrayList<>();
            Map.of(side, link.network, 2 + side, link.txClock, 3 - side, link.rxClock)
                    .forEach((index, clock) -> {
                        if (rising.get(index)) {
                            clocks.add(clock);
                        }
                    });
            if (!clocks.isEmpty()) {
                ends.get(side).sim.edge(clocks.toArray(Clock[]::new));
            }
        }
    }
}
