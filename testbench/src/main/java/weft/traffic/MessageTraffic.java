package weft.traffic;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.routing.Routes;

/** Cuts messages into packets. A node sends its messages one after another, {@link #inSendingOrder}. */
public final class MessageTraffic {
    private final List<Message> messages;
    private final Routes routes;
    private final Framing framing;
    private final Map<Integer, Deque<Integer>> queues = new HashMap<>();
    /** By destination, in the order of their rounds: the messages from the first that has yet to arrive. */
    private final Map<Integer, Deque<Integer>> awaited = new HashMap<>();

    /** The nodes that have sent all that they may, until more arrives. */
    private final BitSet held = new BitSet();

    private final long[] unsent;
    private final long[] undelivered;
    private final long[] finish;

    public MessageTraffic(List<Message> messages, Routes routes, Framing framing) {
        this.messages = messages;
        this.routes = routes;
        this.framing = framing;
        unsent = messages.stream()
                .mapToLong(message -> message.flits(framing.flitBits()))
                .toArray();
        undelivered = unsent.clone();
        finish = new long[messages.size()];
        inSendingOrder(messages).forEachOrdered(index -> {
            queueOf(queues, messages.get(index).source()).add(index);
            queueOf(awaited, messages.get(index).destination()).add(index);
        });
    }

    /** The indices of some messages: by round, then by start, and then as given. */
    public static Stream<Integer> inSendingOrder(List<Message> messages) {
        return IntStream.range(0, messages.size())
                .boxed()
                .sorted(Comparator.comparing(
                        messages::get, Comparator.comparingInt(Message::round).thenComparingLong(Message::start)));
    }

    /** As {@link Workload#next}. Messages use virtual network 0. */
    public @Nullable Packet next(int node, int network) {
        Deque<Integer> queue = queues.get(node);
        if (network != 0 || queue == null || queue.isEmpty()) {
            return null;
        }
        int index = queue.element();
        Message message = messages.get(index);
        held.set(node, message.round() > roundAwaited(node));
        if (held.get(node)) {
            return null;
        }
        int flits = (int) Math.min(framing.flits(), unsent[index]);
        unsent[index] -= flits;
        if (unsent[index] == 0) {
            queue.remove();
        }
        return new Packet(
                        node,
                        message.destination(),
                        0,
                        routes.choice(node, message.destination()),
                        flits,
                        message.start(),
                        index)
                .sparing(unsent[index] == 0 ? framing.spareBytes(message.bytes()) : 0);
    }

    /** As {@link Workload#resume}. */
    public @Nullable Packet resume(int node) {
        return held.get(node) ? next(node, 0) : null;
    }

    /** The first round of which a node has not received everything. */
    private int roundAwaited(int node) {
        Deque<Integer> queue = queueOf(awaited, node);
        while (!queue.isEmpty() && undelivered[queue.element()] == 0) {
            queue.remove();
        }
        return queue.isEmpty()
                ? Integer.MAX_VALUE
                : messages.get(queue.element()).round();
    }

    private static Deque<Integer> queueOf(Map<Integer, Deque<Integer>> queues, int node) {
        return queues.computeIfAbsent(node, key -> new ArrayDeque<>());
    }

    public void arrived(Packet packet, long cycle) {
        undelivered[packet.tag] -= packet.flits;
        if (undelivered[packet.tag] == 0) {
            finish[packet.tag] = cycle;
        }
    }

    /** The cycle in which the last flit of a message, by its index, left the network. */
    public long finish(int message) {
        return finish[message];
    }
}
