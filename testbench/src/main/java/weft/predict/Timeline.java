package weft.predict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import weft.traffic.Message;
import weft.traffic.MessageTraffic;

/**
 * Leaps from one start or end of a message to the next, and has the links divided anew at each. A node sends one message at
 * a time, as on the twin; but it need not wait for one that the buffers can take whole.
 */
final class Timeline {
    static final int NO_LINK = -1;

    /** Events closer than this part of their messages' lengths share one division of the links. */
    private static final double RESOLUTION = 1.0 / 256;

    private static final int MOST_STANDSTILLS = 1_000_000;

    private static final class Node {
        final int number;
        final Deque<Integer> unsent = new ArrayDeque<>();

        /** By round: the messages to it, from the first that is not known to have arrived. */
        final Deque<Integer> awaited = new ArrayDeque<>();

        @Nullable
        Flow sending;

        /** The earliest that its next message can start, as far as is known. */
        double free;

        /** Whether that message waits for one whose arrival is not known yet. */
        boolean held;

        /** Its messages that fit the buffers on their way, and are still there. Each has a stand-in for a sender. */
        int parked;

        /** Of its next event. */
        double due;

        Node(int number) {
            this.number = number;
        }
    }

    private final Wiring wiring;
    private final List<Message> messages;
    private final Sharing sharing;
    private final Bandwidth bandwidth = new Bandwidth();
    private final @Nullable Node[] nodes;
    private final NavigableSet<Node> events = new TreeSet<>(
            (a, b) -> a.due == b.due ? Integer.compare(a.number, b.number) : Double.compare(a.due, b.due));

    /** By message under way: its node, or its stand-in. */
    private final @Nullable Node[] senders;

    private double now;
    private int standstills;

    /** By message: the cycle in which its last flit arrives, and the one in which it would alone. */
    final double[] finish;

    final double[] alone;

    /** By message: the link at which it loses most time under way; or else its injection, if it waits for that. */
    final int[] limit;

    /** By link: the cycles that messages under way lose to it. */
    final Map<Integer, Double> losses = new HashMap<>();

    Timeline(Wiring wiring, List<Message> messages, Sharing sharing) {
        this.wiring = wiring;
        this.messages = messages;
        this.sharing = sharing;
        nodes = new Node[wiring.nodes()];
        senders = new Node[messages.size()];
        finish = new double[messages.size()];
        alone = new double[messages.size()];
        limit = new int[messages.size()];
        Arrays.fill(finish, Double.NaN);
        MessageTraffic.inSendingOrder(messages).forEachOrdered(index -> {
            node(messages.get(index).source()).unsent.add(index);
            node(messages.get(index).destination()).awaited.add(index);
        });
        Arrays.stream(nodes).filter(Objects::nonNull).forEach(this::planStart);
        while (!events.isEmpty()) {
            leap();
        }
    }

    long last() {
        return Math.round(Arrays.stream(finish).max().orElseThrow());
    }

    private Node node(int number) {
        Node node = nodes[number];
        if (node == null) {
            node = new Node(number);
            nodes[number] = node;
        }
        return node;
    }

    private void leap() {
        double first = events.first().due;
        double horizon = Double.MAX_VALUE;
        while (!events.isEmpty() && events.first().due <= horizon) {
            Node node = events.first();
            events.remove(node);
            now = Math.max(now, node.due);
            int message = node.sending == null ? start(node) : end(node, node.sending);
            horizon = Math.min(horizon, first + RESOLUTION * wiring.flits(messages.get(message)));
        }
        // The division may be unfinished, and leave everyone starved for the moment.
        standstills = Double.isInfinite(first) ? standstills + 1 : 0;
        if (standstills > MOST_STANDSTILLS) {
            throw new IllegalStateException("every message under way is predicted to wait for another");
        }
        sharing.settle(now, this::setRate);
    }

    private void setRate(Flow flow, double rate, int link) {
        if (flow.has(rate, link)) {
            return;
        }
        Node node = requireNonNull(senders[flow.message]);
        events.remove(node);
        flow.setRate(now, rate, link);
        node.due = flow.end();
        events.add(node);
    }

    private int start(Node node) {
        int index = node.unsent.remove();
        Message message = messages.get(index);
        Wiring.Route route = wiring.route(message);
        double cycles = route.pipe().cyclesAlone(wiring.flits(message));
        double started = node.due;
        Flow flow = new Flow(index, node.number, route, wiring.flits(message), started);
        limit[index] = started > message.start() ? wiring.injectionOf(node.number) : NO_LINK;
        alone[index] = message.start() + cycles + route.latency() - 1;
        Node sender = node;
        if (wiring.flits(message) <= route.room() && node.parked < wiring.mostParked()) {
            sender = new Node(nodes.length + index);
            node.parked++;
            node.free = started + cycles;
            planStart(node);
        }
        sender.sending = flow;
        senders[index] = sender;
        sharing.add(flow);
        bandwidth.start(route, started);
        return index;
    }

    private int end(Node node, Flow flow) {
        flow.advanceTo(node.due);
        sharing.remove(flow);
        double crossed = bandwidth.end(flow.route, wiring.flits(messages.get(flow.message)));
        double earliest = Math.max(alone[flow.message], crossed + wiring.nodeCycles() - 1);
        finish[flow.message] = Math.max(earliest, node.due - flow.wake + flow.route.latency() - 1);
        blame(flow);
        node.sending = null;
        senders[flow.message] = null;
        if (node.number == flow.source) {
            node.free = flow.wake > 0 && !nextFollows(node, flow) ? node.due - flow.wake : node.due;
            planStart(node);
        } else {
            node(flow.source).parked--;
        }
        Node receiver = node(messages.get(flow.message).destination());
        if (receiver.held) {
            planStart(receiver);
        }
        return flow.message;
    }

    /** Whether a node's next message leaves its router on the same channels as a flow, and so needs the same credits. */
    private boolean nextFollows(Node node, Flow flow) {
        if (node.unsent.isEmpty()) {
            return false;
        }
        Wiring.Step first = wiring.steps(
                        flow.source, messages.get(node.unsent.element()).destination())
                .get(1);
        return first.equals(flow.route.steps().get(1));
    }

    private void blame(Flow flow) {
        double most = 1;
        for (Map.Entry<Integer, Double> loss : flow.losses.entrySet()) {
            if (loss.getValue() >= most) {
                most = loss.getValue();
                limit[flow.message] = loss.getKey();
            }
            losses.merge(loss.getKey(), loss.getValue(), Double::sum);
        }
    }

    private void planStart(Node node) {
        node.held = false;
        if (node.unsent.isEmpty()) {
            return;
        }
        Message next = messages.get(node.unsent.element());
        while (!node.awaited.isEmpty() && messages.get(node.awaited.element()).round() < next.round()) {
            if (Double.isNaN(finish[node.awaited.element()])) {
                node.held = true;
                return;
            }
            node.free = Math.max(node.free, finish[node.awaited.remove()] + 1);
        }
        node.due = Math.max(node.free, (double) next.start());
        events.add(node);
    }
}
