package weft.drive;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import weft.chip.router.RouterParams;
import weft.error.RunFailedException;
import weft.fabric.Fabric;
import weft.sim.model.ArrayModel;
import weft.sim.model.NetworkModel;
import weft.topology.Topology;
import weft.traffic.Packet;
import weft.traffic.Scoreboard;
import weft.traffic.Workload;

/** Drives the nodes' streams directly. Its cost follows the packets: a node with nothing to send or receive is never visited. */
public final class StreamDriver extends Driver {

    private record Terminal(
            StreamProbes in, ArrayModel.@Nullable Probe choice, StreamProbes out, Supplier<BitSet> arriving) {}

    /** A node's queue for one virtual network, and the packet at its front. */
    private static final class Sender {
        final int node;
        final int network;
        Packet packet;
        /** The packet's creation, kept here so that the queue of waiting senders need not fetch the packet. */
        long due;

        int flitsTaken;
        boolean offering;
        boolean taken;

        Sender(Packet first) {
            node = first.source;
            network = first.network;
            packet = first;
            due = first.created;
        }
    }

    private final List<Terminal> terminals;
    private final List<Sender> active = new ArrayList<>();
    private final Queue<Sender> waiting = new PriorityQueue<>((a, b) -> Long.compare(a.due, b.due));

    private Scoreboard scoreboard;
    private long nextSearch = SUSPICIOUS_AGE;

    /** The last search for deadlock before which a flit had arrived, and how many had by then. */
    private long lastArrival;

    private long flitsAtLastArrival;

    public StreamDriver(Fabric fabric, NetworkModel model, Workload workload, Pacing pacing) {
        super(fabric, model, pacing);
        this.terminals = fabric.terminals().stream()
                .map(terminal -> new Terminal(
                        StreamProbes.of(nodes, terminal.inject()),
                        terminal.choice().map(nodes::port).orElse(null),
                        StreamProbes.of(nodes, terminal.eject()),
                        nodes.watch(terminal.eject().valid())))
                .toList();
        start(workload);
    }

    @Override
    public long packetsSent() {
        return sent;
    }

    @Override
    public long packetsDelivered() {
        return delivered;
    }

    @Override
    public boolean isDone() {
        return active.isEmpty() && waiting.isEmpty() && scoreboard.inFlight() == 0 && nextWork() == Long.MAX_VALUE;
    }

    @Override
    public void step() {
        advanceWorkload();
        while (!waiting.isEmpty() && waiting.element().packet.created <= cycle) {
            active.add(waiting.remove());
        }
        for (Sender sender : active) {
            if (!sender.offering && !pacing.pauses(sender.node)) {
                offer(sender);
            }
        }
        for (int network = 0; network < terminals.size(); network++) {
            receive(network);
        }
        for (Sender sender : active) {
            sender.taken = sender.offering
                    && terminals.get(sender.network).in().ready().get(sender.node) != 0;
        }
        edge(false);
        active.removeIf(sender -> sender.taken && !advance(sender));
        cycle++;
        watchForDeadlock();
    }

    @Override
    public void stepOrLeap(long limit) {
        long next = Math.min(Math.min(limit, nextWork()), waiting.isEmpty() ? limit : waiting.element().due);
        if (next > cycle && active.isEmpty() && scoreboard.inFlight() == 0 && model.isAsleep()) {
            cycle = next;
        } else {
            step();
        }
    }

    @Override
    void dropUnoffered() {
        waiting.clear();
        active.removeIf(sender -> !sender.offering && sender.flitsTaken == 0);
    }

    @Override
    void withdraw() {
        active.forEach(sender -> terminals.get(sender.network).in().valid().set(sender.node, 0));
        active.clear();
        waiting.clear();
    }

    @Override
    void start(Workload following) {
        workload = following;
        scoreboard = new Scoreboard(fabric.topology().nodes(), terminals.size(), fabric.flitBits(), fabric.ordered());
        fetchFirstPackets();
    }

    @Override
    void fetch(int node, int network) {
        Packet first = workload.next(node, network);
        if (first != null) {
            waiting.add(new Sender(first));
        }
    }

    private void offer(Sender sender) {
        Terminal terminal = terminals.get(sender.network);
        StreamProbes in = terminal.in();
        Packet packet = sender.packet;
        if (sender.flitsTaken == 0) {
            scoreboard.number(packet);
            in.peer().set(sender.node, packet.destination);
            if (terminal.choice() != null) {
                terminal.choice().set(sender.node, packet.choice);
            }
        }
        for (int word = 0; word < in.data().words(); word++) {
            in.data().set(sender.node, word, scoreboard.payload(packet, sender.flitsTaken, word));
        }
        in.last().set(sender.node, sender.flitsTaken == packet.flits - 1 ? 1 : 0);
        in.valid().set(sender.node, 1);
        sender.offering = true;
    }

    /** Moves past a flit that the network took. Returns whether the sender has another to offer in the next cycle. */
    private boolean advance(Sender sender) {
        terminals.get(sender.network).in().valid().set(sender.node, 0);
        sender.offering = false;
        if (sender.flitsTaken++ == 0) {
            scoreboard.injected(sender.packet, cycle);
            sent++;
        }
        if (sender.flitsTaken < sender.packet.flits) {
            return true;
        }
        Packet next = stopped ? null : workload.next(sender.node, sender.network);
        if (next == null) {
            return false;
        }
        sender.packet = next;
        sender.due = next.created;
        sender.flitsTaken = 0;
        boolean due = next.created <= cycle + 1;
        if (!due) {
            waiting.add(sender);
        }
        return due;
    }

    private void receive(int network) {
        StreamProbes out = terminals.get(network).out();
        BitSet arriving = terminals.get(network).arriving().get();
        for (int node = arriving.nextSetBit(0); node >= 0; node = arriving.nextSetBit(node + 1)) {
            boolean stalls = pacing.stalls(node);
            out.ready().set(node, stalls ? 0 : 1);
            if (stalls) {

                continue;
            }
            for (int word = 0; word < out.data().words(); word++) {
                scoreboard.receiveWord(node, network, out.data().get(node, word));
            }
            flitsDelivered++;
            Packet packet = scoreboard.receiveFlit(
                    node, network, (int) out.peer().get(node), out.last().get(node) != 0, cycle);
            if (packet != null) {
                delivered++;
                workload.arrived(packet, cycle);
            }
        }
    }

    /** Far longer than a flit takes to pass every router once, over the slowest links that there can be. */
    private long longestSilence() {
        Topology topology = fabric.topology();
        return 50L * SUSPICIOUS_AGE
                + topology.routers() * (2L * RouterParams.MAX_LINK_LATENCY + topology.mostExtraLatency());
    }

    private void watchForDeadlock() {
        // Nothing moves, and no node is holding anything back.
        boolean frozen = model.isAsleep()
                && scoreboard.inFlight() > 0
                && active.stream().allMatch(sender -> sender.offering)
                && terminals.stream()
                        .allMatch(terminal -> terminal.arriving().get().isEmpty());
        if (!frozen && cycle < nextSearch) {
            return;
        }
        nextSearch = cycle + SUSPICIOUS_AGE;
        if (flitsDelivered > flitsAtLastArrival) {
            lastArrival = cycle;
            flitsAtLastArrival = flitsDelivered;
        }
        Optional<Packet> stuck =
                scoreboard.oldestInFlight().filter(oldest -> frozen || cycle - oldest.injected() >= SUSPICIOUS_AGE);
        if (stuck.isEmpty()) {
            return;
        }
        requireNoDeadlock();
        if (frozen) {
            throw new RunFailedException(
                    "in cycle " + cycle + " nothing moves any more, but " + stuck.get() + " has not arrived");
        }
        long silence = cycle - Math.max(lastArrival, stuck.get().injected());
        if (silence > longestSilence()) {
            throw new RunFailedException(
                    "in cycle " + cycle + " no flit has arrived anywhere for " + silence + " cycles, although "
                            + stuck.get() + " is under way. A chip has lost it, or keeps it moving for ever.");
        }
    }
}
