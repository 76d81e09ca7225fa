package weft.traffic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.program.History;
import weft.program.Message;
import weft.program.Program;
import weft.program.Scheduler;
import weft.routing.Routes;

/**
 * Runs a program on the twin, by cutting its messages into packets for virtual network 0. A node sends its messages one after
 * another, in the order in which its ranks release them.
 */
public final class ProgramTraffic implements Workload {
    private final Program program;
    private final Routes routes;
    private final Framing framing;
    private final Scheduler scheduler;

    /** This holds each node's released messages that still have flits to send. */
    private final Map<Integer, Deque<Integer>> queues = new HashMap<>();

    /** The nodes whose driver has found their queue empty, and those of them that have been given a message since. */
    private final BitSet idle = new BitSet();

    private final List<Integer> woken = new ArrayList<>();

    /** The next two arrays count the flits of each message that have yet to be sent, and those that have yet to arrive. */
    private final long[] unsent;

    private final long[] undelivered;

    public ProgramTraffic(Program program, Routes routes, Framing framing) {
        this.program = program;
        this.routes = routes;
        this.framing = framing;
        unsent = new long[program.messageCount()];
        Arrays.setAll(unsent, message -> program.message(message).flits(framing.flitBits()));
        undelivered = unsent.clone();
        scheduler = new Scheduler(program, (message, cycle) -> enqueue(message));
    }

    private void enqueue(int message) {
        int node = program.message(message).source();
        queues.computeIfAbsent(node, key -> new ArrayDeque<>()).add(message);
        if (idle.get(node)) {
            idle.clear(node);
            woken.add(node);
        }
    }

    @Override
    public @Nullable Packet next(int node, int network) {
        if (network != 0) {
            return null;
        }
        Deque<Integer> queue = queues.get(node);
        if (queue == null || queue.isEmpty()) {
            idle.set(node);
            return null;
        }
        int index = queue.element();
        Message message = program.message(index);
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
                        scheduler.startOf(index),
                        index)
                .sparing(unsent[index] == 0 ? framing.spareBytes(message.bytes()) : 0);
    }

    @Override
    public void arrived(Packet packet, long cycle) {
        undelivered[packet.tag] -= packet.flits;
        if (undelivered[packet.tag] == 0) {
            scheduler.arrive(packet.tag, cycle);
            scheduler.advanceTo(cycle);
        }
    }

    @Override
    public long nextCycle() {
        return woken.isEmpty() ? scheduler.nextCycle() : 0;
    }

    @Override
    public List<Integer> advanceTo(long cycle) {
        scheduler.advanceTo(cycle);
        List<Integer> nodes = List.copyOf(woken);
        woken.clear();
        return nodes;
    }

    /** Call this once the driver is done. It fails if some task of the program waits for ever. */
    public History history() {
        return scheduler.history();
    }
}
