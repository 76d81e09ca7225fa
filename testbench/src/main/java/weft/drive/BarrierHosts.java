package weft.drive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import weft.routing.Routes;
import weft.traffic.Gate;
import weft.traffic.Meetings;
import weft.traffic.RoundScoreboard;

/** The hosts' work at the barrier units. Each sets its gates once, and then starts the rounds that the workload asks for. */
final class BarrierHosts {

    /** Lets a node's host see a result, at once or once it has acted on it. */
    interface Delivery {
        void deliver(int node, LongConsumer arrival);
    }

    /** One member's host. */
    private final class Member {
        final int node;
        final Outbox<Integer> gates;
        final Outbox<Meetings.Entry> starts;
        final Deque<Meetings.Entry> running = new ArrayDeque<>();
        long started;
        long finished;

        Member(int node, List<Gate> chain) {
            this.node = node;
            gates = new Outbox<>(pins.gate, node, number -> present(node, chain, number));
            starts = new Outbox<>(pins.start, node, entry -> {
                pins.operation.set(node, entry.operation().ordinal());
                pins.word.set(node, scoreboard.word(node, started));
            });
            IntStream.range(0, chain.size()).forEach(gates::add);
        }
    }

    private final BarrierPins pins;
    private final Meetings meetings;
    private final Routes routes;
    private final Delivery delivery;
    private final int[] nodes;
    private final RoundScoreboard scoreboard;
    private final Map<Integer, Member> members = new HashMap<>();
    private final BitSet busy = new BitSet();
    private final BitSet reporting = new BitSet();

    BarrierHosts(BarrierPins pins, Meetings meetings, Routes routes, Delivery delivery) {
        this.pins = pins;
        this.meetings = meetings;
        this.routes = routes;
        this.delivery = delivery;
        nodes = meetings.members();
        scoreboard = new RoundScoreboard(nodes.length, pins.word.width());
        List<List<Gate>> chains = Gate.chains(nodes, routes.topology());
        for (int rank = 0; rank < nodes.length; rank++) {
            members.put(nodes[rank], new Member(nodes[rank], chains.get(rank)));
            busy.set(nodes[rank]);
        }
    }

    /** Sets the units' inputs for this cycle. A round starts only once the node's gates are set. */
    void drive(long cycle, Driver.Pacing pacing) {
        for (Meetings.Entry entry : meetings.entering(cycle)) {
            member(entry.node()).starts.add(entry);
            busy.set(entry.node());
        }
        busy.stream().mapToObj(this::member).forEach(member -> {
            member.gates.drive(pacing);
            if (member.gates.isIdle()) {
                member.starts.drive(pacing);
            }
        });
        reporting.clear();
        reporting.or(pins.reporting.get());
        reporting.stream().forEach(node -> pins.result.ready().set(node, pacing.stalls(node) ? 0 : 1));
    }

    /** Notes what the coming edge transfers. */
    void sample(long cycle) {
        for (int node = busy.nextSetBit(0); node >= 0; node = busy.nextSetBit(node + 1)) {
            Member member = member(node);
            member.gates.taken();
            member.starts.taken().ifPresent(entry -> {
                scoreboard.entered(member.node, member.started++, entry.operation());
                member.running.add(entry);
            });
            busy.set(node, !member.gates.isIdle() || !member.starts.isIdle());
        }
        reporting.stream().filter(node -> pins.result.ready().get(node) != 0).forEach(node -> {
            Member member = member(node);
            scoreboard.left(node, member.finished++, pins.resultWord.get(node), cycle);
            Meetings.Entry entry = member.running.remove();
            delivery.deliver(node, arrived -> meetings.left(entry, arrived));
        });
    }

    long nextCycle() {
        return meetings.nextCycle();
    }

    boolean areStill() {
        return busy.isEmpty() && pins.reporting.get().isEmpty();
    }

    /** Whether there is a round that all have entered, and some have yet to leave. */
    boolean isUnderWay() {
        return scoreboard.isUnderWay();
    }

    void withdraw() {
        members.values().forEach(member -> List.of(member.gates, member.starts).forEach(Outbox::withdraw));
    }

    private void present(int node, List<Gate> chain, int number) {
        Gate gate = chain.get(number);
        int peer = gate.target().map(target -> nodes[target.rank()]).orElse(node);
        pins.number.set(node, number);
        pins.waits.set(node, gate.waits() ? 1 : 0);
        pins.replaces.set(node, gate.replaces() ? 1 : 0);
        pins.sends.set(node, gate.target().isPresent() ? 1 : 0);
        pins.last.set(node, number == chain.size() - 1 ? 1 : 0);
        pins.toNode.set(node, peer);
        pins.toPath.ifPresent(path -> path.set(node, routes.choice(node, peer)));
        pins.toGate.set(node, gate.target().map(Gate.Target::gate).orElse(0));
    }

    private Member member(int node) {
        return requireNonNull(members.get(node));
    }
}
