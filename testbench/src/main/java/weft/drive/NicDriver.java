package weft.drive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import weft.error.RunFailedException;
import weft.fabric.Fabric;
import weft.sim.model.NetworkModel;
import weft.traffic.HostModel;
import weft.traffic.MessageScoreboard;
import weft.traffic.Packet;
import weft.traffic.Workload;

/** Drives NICs through a {@link Host} at each node. A host is visited only while it, or its NIC, has something to do. */
public final class NicDriver extends Driver {

    /** Messages that are under way while nothing at all has changed for this many cycles will never arrive. */
    private static final int FROZEN_CYCLES = 100;

    private record Timer(long due, int node, Runnable action) {}

    private final HostModel assumed;
    private final HostPins pins;
    private final Stopwatch stopwatch;
    private final Supplier<BitSet> attention;
    private final Supplier<BitSet> sendQueueOpen;

    private final @Nullable Host[] hosts;
    private final BitSet busy = new BitSet();
    private final BitSet blocked = new BitSet();

    /** All run equally long, so they are in order. */
    private final Queue<Timer> timers = new ArrayDeque<>();

    /** The front of each source queue, until its host has it. */
    private final Queue<Packet> upcoming = new PriorityQueue<>(Comparator.comparingLong(message -> message.created));

    private Workload workload = Workload.NONE;
    private MessageScoreboard scoreboard;
    private boolean stopped;
    private int unchangedCycles;
    private long lastSearch;
    private long flitsAtLastSearch;

    NicDriver(Fabric fabric, HostModel assumed, NetworkModel model, Workload workload, Pacing pacing) {
        super(fabric, model, pacing);
        Fabric.HostSide side = fabric.hosts().orElseThrow();
        this.assumed = assumed;
        pins = new HostPins(side, nodes);
        stopwatch = new Stopwatch(side, port -> nodes.port(port)::get, clearance -> this.workload.cleared(clearance));
        attention = nodes.watch(side.circuit().port(side.ports().attention()));
        sendQueueOpen = nodes.watch(side.circuit().port(side.ports().send().ready()));
        hosts = new Host[fabric.topology().nodes()];
        start(workload);
    }

    @Override
    public Optional<Stopwatch> stopwatch() {
        return Optional.of(stopwatch);
    }

    @Override
    public long packetsSent() {
        return stopwatch.packetsSent();
    }

    @Override
    public long packetsDelivered() {
        return stopwatch.packetsArrived();
    }

    /** Also checks, once all has arrived, that no buffer was lost or made up. */
    @Override
    public boolean isDone() {
        if (!upcoming.isEmpty()
                || nextWork() < Long.MAX_VALUE
                || scoreboard.inFlight() > 0
                || !fabric.nodes().allMatch(node -> host(node).hasCompletedAll())) {
            return false;
        }
        fabric.nodes().forEach(node -> scoreboard.requireConserved(node, pins.unreserved.get(node), cycle));
        return true;
    }

    @Override
    public void step() {
        if (!stopped) {
            workload.advanceTo(cycle).forEach(this::fetchNext);
        }
        while (!upcoming.isEmpty() && upcoming.element().created <= cycle) {
            Packet message = upcoming.remove();
            host(message.source).send(message);
            busy.set(message.source);
        }
        while (!timers.isEmpty() && timers.element().due() <= cycle) {
            Timer timer = timers.remove();
            timer.action().run();
            busy.set(timer.node());
        }

        BitSet calling = (BitSet) attention.get().clone();
        BitSet visited = (BitSet) blocked.clone();
        visited.and(sendQueueOpen.get());
        visited.or(busy);
        visited.or(calling);
        for (int node = visited.nextSetBit(0); node >= 0; node = visited.nextSetBit(node + 1)) {
            host(node).drive(pacing, calling.get(node));
        }
        for (int node = visited.nextSetBit(0); node >= 0; node = visited.nextSetBit(node + 1)) {
            Host host = host(node);
            if (calling.get(node)) {
                stopwatch.sample(node, cycle);
            }
            host.sample(cycle, calling.get(node));
            busy.set(node, host.isBusy());
            blocked.set(node, host.isBlocked());
        }
        edge(false);
        cycle++;
        watchForDeadlock();
    }

    @Override
    public void stepOrLeap(long limit) {
        long next = Math.min(
                Math.min(limit, nextWork()),
                Math.min(
                        upcoming.isEmpty() ? limit : upcoming.element().created,
                        timers.isEmpty() ? limit : timers.element().due()));
        if (next > cycle && isStill() && !isStuck()) {
            cycle = next;
        } else {
            step();
        }
    }

    @Override
    public void stopSources() {
        upcoming.clear();
        stopped = true;
    }

    @Override
    void withdraw() {
        fabric.nodes().forEach(node -> host(node).withdraw());
        upcoming.clear();
        timers.clear();
        blocked.clear();
    }

    @Override
    void start(Workload following) {
        workload = following;
        scoreboard = new MessageScoreboard(fabric.flitBits());
        Host.Surroundings surroundings = new Surroundings();
        fabric.nodes().forEach(node -> {
            hosts[node] = new Host(node, assumed, pins, fabric.routes(), scoreboard, surroundings);
            busy.set(node);
            fetchNext(node);
        });
    }

    private Host host(int node) {
        return requireNonNull(hosts[node]);
    }

    private long nextWork() {
        return stopped ? Long.MAX_VALUE : workload.nextCycle();
    }

    private void fetchNext(int node) {
        Packet next = stopped ? null : workload.next(node, 0);
        if (next != null) {
            upcoming.add(next);
        }
    }

    /** Whether nothing happens until a timer ends or a message is created. */
    private boolean isStill() {
        return busy.isEmpty()
                && model.isAsleep()
                && attention.get().isEmpty()
                && !blocked.intersects(sendQueueOpen.get());
    }

    private boolean isStuck() {
        return timers.isEmpty() && scoreboard.inFlight() > 0;
    }

    private void watchForDeadlock() {
        unchangedCycles = isStuck() && isStill() ? unchangedCycles + 1 : 0;
        if (unchangedCycles == FROZEN_CYCLES) {
            requireNoDeadlock();
            throw new RunFailedException("in cycle " + cycle + " nothing moves any more, but " + scoreboard.inFlight()
                    + " messages have not arrived");
        }
        if (cycle - lastSearch >= SUSPICIOUS_AGE) {
            // Packets that are on their way while no word is written anywhere.
            if (flitsDelivered == flitsAtLastSearch && packetsSent() > packetsDelivered()) {
                requireNoDeadlock();
            }
            lastSearch = cycle;
            flitsAtLastSearch = flitsDelivered;
        }
    }

    private final class Surroundings implements Host.Surroundings {
        @Override
        public void later(int node, Runnable action) {
            timers.add(new Timer(cycle + assumed.latency(), node, action));
        }

        @Override
        public void submitted(Packet message) {
            scoreboard.sent(message, cycle);
            sent++;
            fetchNext(message.source);
        }

        @Override
        public void wordWritten() {
            flitsDelivered++;
        }

        @Override
        public void arrived(Packet message) {
            delivered++;
            workload.arrived(message, cycle);
        }
    }
}
