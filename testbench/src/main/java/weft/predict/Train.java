package weft.predict;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.predict.Credits.Stage;

/**
 * Solves the credit equations for the packets of one message that is alone on its route. If s(k, i) is the cycle in which flit i
 * is sent on link k, and flit j went on the same channel B flits earlier, then
 *
 * <pre>
 * s(k, i) ≥ s(k − 1, i) + forward(k − 1)     the flit has arrived
 * s(k, i) ≥ s(k + 1, j) + back(k)            its credit has returned
 * </pre>
 *
 * <p>and a link takes one flit a cycle. Which flit j is depends on the channels that the heads claim, so the equations have no
 * closed form, and are solved in the order of time with the router's rules for choosing. Those of a router that plans ahead also
 * leave some cycles unused.
 */
final class Train {
    private static final long NEVER = Long.MAX_VALUE;

    /** In a router that plans ahead, the cycles from a tail's being sent until that can decide which flit is sent. */
    private static final int NEWS_CYCLES = 3;

    /**
     * What became of some packets.
     *
     * @param arrivals the cycles in which their tails were ejected
     * @param meanHold the cycles for which one held the ejection, on average
     */
    record Trial(List<Long> arrivals, double meanHold) {}

    private record Flit(long ready, boolean tail) {}

    private record Credit(long ready, Channel channel) {}

    /** Both ends of a virtual channel. */
    private static final class Channel {
        final Deque<Flit> buffer = new ArrayDeque<>();
        long credits;
        boolean held;

        /** The channel of the next link that the packet at the front holds. */
        @Nullable
        Channel onward;

        /** When a tail last left it, and when the one before did. */
        long served = -1;

        long servedBefore = -1;

        Channel(long credits) {
            this.credits = credits;
        }
    }

    /** The sending end of a link. */
    private static final class Output {
        final List<Channel> channels;
        final Deque<Credit> returning = new ArrayDeque<>();

        /** It can send nothing before this cycle. */
        long wake;

        /** When it last sent a flit, from which channel, and on which. */
        long sent = -2;

        @Nullable
        Channel sender;

        @Nullable
        Channel recent;

        /** Whether that flit was a tail that came right behind the flit before it. */
        boolean ending;

        Output(int channels, long credits) {
            this.channels = IntStream.range(0, channels)
                    .mapToObj(channel -> new Channel(credits))
                    .toList();
        }
    }

    private final Credits credits;
    private final List<Stage> stages;
    private final Output[] outputs;

    /** Stands for the sender, and holds the next flit of the message. */
    private final List<Channel> source = List.of(new Channel(0));

    private final long flits;
    private long offered;
    private long now;

    /** The packets that have been ejected, and the cycles for which they held the ejection. */
    private long packets;

    private long held;

    /** The cycles in which the latest head and the latest tail were ejected. */
    private long lastHead;

    private long lastTail;

    private Train(Credits credits, List<Stage> stages, long flits) {
        this.credits = credits;
        this.stages = stages;
        this.flits = flits;
        outputs = IntStream.rangeClosed(0, stages.size())
                .mapToObj(place -> place == stages.size()
                        ? new Output(1, Long.MAX_VALUE)
                        : new Output(stages.get(place).channels(), credits.bufferFlits()))
                .toArray(Output[]::new);
        offerNext();
    }

    /** The cycles from the ejection of a message's first flit to that of its last, both included. */
    static long cycles(Credits credits, List<Stage> stages, long flits) {
        long first = stages.stream().mapToLong(Stage::forward).sum();
        return new Train(credits, stages, flits).await((flits - 1) / credits.packetFlits() + 1) - first + 1;
    }

    /** Sends the first packets of an endless message. */
    static Trial trial(Credits credits, List<Stage> stages, int packets) {
        Train train = new Train(credits, stages, Long.MAX_VALUE);
        List<Long> arrivals = new ArrayList<>();
        for (int packet = 1; packet <= packets; packet++) {
            arrivals.add(train.await(packet));
        }
        return new Trial(arrivals, (double) train.held / packets);
    }

    /** Goes on until so many packets have been ejected, and returns the cycle of the last. */
    private long await(long wanted) {
        while (packets < wanted) {
            for (int place = 0; place < outputs.length; place++) {
                if (outputs[place].wake <= now) {
                    serve(place);
                }
            }
            now = NEVER;
            for (Output output : outputs) {
                now = Math.min(now, output.wake);
            }
        }
        return lastTail;
    }

    private void offerNext() {
        if (offered++ < flits) {
            source.get(0).buffer.add(new Flit(0, offered == flits || offered % credits.packetFlits() == 0));
        }
    }

    private void serve(int place) {
        Output output = outputs[place];
        while (!output.returning.isEmpty() && output.returning.element().ready <= now) {
            output.returning.remove().channel.credits++;
        }
        output.wake = output.returning.isEmpty() ? NEVER : output.returning.element().ready;
        Channel free = claimable(output, plansAhead(place) ? output.recent : null);
        Channel from = null;
        Channel to = null;
        for (Channel input : place == 0 ? source : outputs[place - 1].channels) {
            Flit front = input.buffer.peek();
            Channel onward = input.onward == null ? free : input.onward;
            if (front != null && front.ready > now) {
                output.wake = Math.min(output.wake, front.ready);
            } else if (front != null && onward != null && onward.credits > 0) {
                if (plansAhead(place) && output.sent == now - 1 && !mayFollow(output, input)) {
                    output.wake = now + 1;
                } else if (from == null || beats(input, from, place)) {
                    from = input;
                    to = onward;
                }
            }
        }
        if (from != null && to != null) {
            send(place, from, to);
        }
    }

    /** The injector is the same in both pipelines. */
    private boolean plansAhead(int place) {
        return credits.plansAhead() && place > 0;
    }

    /** Whether a channel can send in the cycle after another flit: as the next of its packet, or after another's timely tail. */
    private static boolean mayFollow(Output output, Channel input) {
        return input == output.sender ? input.onward != null : output.ending;
    }

    /** The lowest channel that is empty, or else the lowest that a head may claim, but the avoided one last. */
    private @Nullable Channel claimable(Output output, @Nullable Channel avoided) {
        Channel lowest = null;
        for (Channel channel : output.channels) {
            if (!channel.held && channel.credits == credits.bufferFlits()) {
                return channel;
            }
            if ((lowest == null || lowest == avoided) && !channel.held && channel.credits >= credits.claimFlits()) {
                lowest = channel;
            }
        }
        return lowest;
    }

    /** The channel that was served longest ago goes first, but in the short pipeline a packet that has started goes before a head. */
    private boolean beats(Channel one, Channel other, int place) {
        if (plansAhead(place)) {
            return knownService(one) < knownService(other);
        }
        return (one.onward == null) == (other.onward == null) ? one.served < other.served : one.onward != null;
    }

    /** When a channel was last served, as far as a router that plans ahead has learnt. */
    private long knownService(Channel channel) {
        return channel.served > now - NEWS_CYCLES ? channel.servedBefore : channel.served;
    }

    private void send(int place, Channel from, Channel to) {
        boolean head = from.onward == null;
        boolean tail = from.buffer.remove().tail;
        from.onward = tail ? null : to;
        if (tail) {
            from.servedBefore = from.served;
            from.served = now;
        }
        to.credits--;
        to.held = !tail;
        Output output = outputs[place];
        output.ending = tail && !head && output.sender == from && output.sent == now - 1;
        output.sender = from;
        output.recent = to;
        output.sent = now;
        output.wake = now + 1;
        if (place == 0) {
            offerNext();
        } else {
            long ready = now + stages.get(place - 1).back();
            outputs[place - 1].returning.add(new Credit(ready, from));
            outputs[place - 1].wake = Math.min(outputs[place - 1].wake, ready);
        }
        if (place < stages.size()) {
            long ready = now + stages.get(place).forward();
            to.buffer.add(new Flit(ready, tail));
            outputs[place + 1].wake = Math.min(outputs[place + 1].wake, ready);
        } else {
            eject(head, tail);
        }
    }

    private void eject(boolean head, boolean tail) {
        if (head) {
            lastHead = now;
        }
        if (tail) {
            lastTail = now;
            packets++;
            held += lastTail - lastHead + 1;
        }
    }
}
