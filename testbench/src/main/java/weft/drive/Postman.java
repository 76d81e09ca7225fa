package weft.drive;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import weft.fabric.Fabric;
import weft.sim.model.NetworkModel;

/**
 * Stands in for the network between bare NICs. It carries whole packets, and pauses and stalls at random. It keeps those of one
 * sender, destination and virtual network in order, unless the NICs are built for a network that does not.
 */
final class Postman {

    /** The packets that may wait for one stream before their senders are held back. */
    private static final int ROOM = 4;

    private record Beat(int sender, boolean last, BigInteger data) {}

    /** One virtual network at one node. */
    private static final class Stop {
        final int node;
        final StreamProbes from;
        final StreamProbes to;
        final List<Beat> leaving = new ArrayList<>();
        final Deque<Beat> arriving = new ArrayDeque<>();

        /** The packets that have yet to start arriving. */
        final Deque<List<Beat>> waiting = new ArrayDeque<>();

        boolean offering;

        Stop(int node, StreamProbes from, StreamProbes to) {
            this.node = node;
            this.from = from;
            this.to = to;
        }
    }

    private final List<Map<Integer, Stop>> networks = new ArrayList<>();
    private final Driver.Pacing pacing;
    private final boolean ordered;

    Postman(Fabric fabric, NetworkModel model, Driver.Pacing pacing) {
        this.pacing = pacing;
        ordered = fabric.ordered();
        for (Fabric.Terminal terminal : fabric.terminals()) {
            StreamProbes from = StreamProbes.of(fabric.atNodes(model), terminal.inject());
            StreamProbes to = StreamProbes.of(fabric.atNodes(model), terminal.eject());
            Map<Integer, Stop> stops = new TreeMap<>();
            fabric.nodes().forEach(node -> stops.put(node, new Stop(node, from, to)));
            networks.add(stops);
        }
    }

    /** Sets the NICs' inputs for this cycle, before their hosts look at them. */
    void drive() {
        networks.forEach(stops -> stops.values().forEach(stop -> {
            Stop target = stops.get((int) stop.from.peer().get(stop.node));
            boolean full = target != null && target.waiting.size() + (target.arriving.isEmpty() ? 0 : 1) >= ROOM;
            stop.from.ready().set(stop.node, full || pacing.stalls(stop.node) ? 0 : 1);

            if (stop.arriving.isEmpty() && !stop.waiting.isEmpty()) {
                boolean overtakes = !ordered && pacing.stalls(stop.node);
                stop.arriving.addAll(overtakes ? stop.waiting.removeLast() : stop.waiting.removeFirst());
            }
            if (!stop.offering && !stop.arriving.isEmpty() && !pacing.pauses(stop.node)) {
                Beat beat = stop.arriving.element();
                stop.to.peer().set(stop.node, beat.sender());
                stop.to.last().set(stop.node, beat.last() ? 1 : 0);
                for (int word = 0; word < stop.to.data().words(); word++) {
                    stop.to
                            .data()
                            .set(
                                    stop.node,
                                    word,
                                    beat.data().shiftRight(word * Long.SIZE).longValue());
                }
                stop.offering = true;
            }
            stop.to.valid().set(stop.node, stop.offering ? 1 : 0);
        }));
    }

    /** Notes what the coming edge transfers. */
    void sample(boolean reset) {
        networks.forEach(stops -> stops.values().forEach(stop -> {
            if (reset) {
                stop.leaving.clear();
                stop.arriving.clear();
                stop.waiting.clear();
                stop.offering = false;
                return;
            }
            if (stop.offering && stop.to.ready().get(stop.node) != 0) {
                stop.arriving.remove();
                stop.offering = false;
            }
            if (stop.from.valid().get(stop.node) != 0 && stop.from.ready().get(stop.node) != 0) {
                boolean last = stop.from.last().get(stop.node) != 0;
                stop.leaving.add(new Beat(stop.node, last, stop.from.data().bits(stop.node)));
                if (last) {
                    requireNonNull(stops.get((int) stop.from.peer().get(stop.node)))
                            .waiting
                            .add(List.copyOf(stop.leaving));
                    stop.leaving.clear();
                }
            }
        }));
    }
}
