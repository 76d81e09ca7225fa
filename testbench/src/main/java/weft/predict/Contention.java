package weft.predict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Divides the links as the routers' arbiters and buffers do. Demand travels down the routes and supply travels up them, one
 * link at a time, until every link agrees with its neighbours.
 *
 * <p>In a large, crowded network each start or end shakes all of it. So each pays for only so many visits to links, and the
 * smallest changes wait on the agenda, where they merge with later ones.
 */
final class Contention implements Sharing {
    /** The visits that a whole workload may take; but each message brings at least the least. */
    private static final int VISITS = 2_000_000;

    private static final int LEAST_VISITS_A_MESSAGE = 200;

    /** A message's turns, and its hops after each. */
    private static final class Way {
        final Flow flow;
        final Pool origin;
        final Hop first;
        final Turn[] turns;
        final Hop[] hops;

        Way(Flow flow, Pool origin, Hop first) {
            this.flow = flow;
            this.origin = origin;
            this.first = first;
            turns = new Turn[flow.route.steps().size() - 1];
            hops = new Hop[turns.length];
        }
    }

    private final boolean handsOver;
    private final Lanes lanes;
    private final Arbiter arbiter;
    private final Agenda agenda = new Agenda();
    private final @Nullable Link[] links;
    private final Map<Flow, Way> ways = new HashMap<>();
    private final List<Way> begun = new ArrayList<>();

    /** The injections whose supply has changed. */
    private final Set<Pool> sources = new LinkedHashSet<>();

    private final long visitsAnEvent;
    private long visitsLeft;

    Contention(Wiring wiring, Arbiter arbiter, int messages) {
        this.arbiter = arbiter;
        handsOver = wiring.credits().handsOver();
        lanes = new Lanes(wiring.credits());
        links = new Link[wiring.links()];
        visitsAnEvent = Math.max(LEAST_VISITS_A_MESSAGE, VISITS / messages) / 2;
    }

    @Override
    public void add(Flow flow) {
        Wiring.Step injection = flow.route.steps().get(0);
        // The message's pace already allows for the injection's credits.
        Hop first = new Hop(1);
        Pool origin = link(injection).pool(injection.pool(), first.capacity);
        if (origin.source != null) {
            // A message that waits in the buffers keeps its channel, and the sender's next takes another.
            origin = new Link(injection.link(), injection.input()).pool(injection.pool(), first.capacity);
        }
        origin.source = flow;
        origin.rests = handsOver && injection.channels() == 1;
        origin.demand = flow.route.pace();
        sources.add(origin);
        first.part = 1;
        Way way = new Way(flow, origin, first);
        lanes.enter(flow).forEach(this::reseat);
        lay(way);
        ways.put(flow, way);
        begun.add(way);
        visitsLeft += visitsAnEvent;
    }

    /** Puts a message into the pools of its route. */
    private void lay(Way way) {
        Wiring.Route route = way.flow.route;
        Pool from = way.origin;
        Hop before = way.first;
        for (int hop = 0; hop < way.turns.length; hop++) {
            Lanes.Seat seat = lanes.seat(way.flow, hop + 1);
            Pool to = link(route.steps().get(hop + 1)).pool(seat.pool(), seat.capacity());
            to.expect(seat.capacity(), route.pipe().leavesGaps(hop + 1));
            to.rests = handsOver && route.steps().get(hop + 1).channels() == 1;
            way.hops[hop] = new Hop(seat.capacity());
            way.turns[hop] = Turn.join(from, before, to, way.hops[hop]);
            before = way.hops[hop];
            from = to;
        }
        agenda.disturb(way.origin.link);
    }

    /** Takes a message out of the pools of its route. */
    private void lift(Way way) {
        for (int hop = 0; hop < way.turns.length; hop++) {
            way.turns[hop].leave(way.hops[hop]);
            agenda.disturb(way.turns[hop].to.link);
        }
    }

    private void reseat(Flow flow) {
        Way way = requireNonNull(ways.get(flow));
        boolean stays = IntStream.range(0, way.turns.length)
                .allMatch(hop -> lanes.seat(flow, hop + 1)
                        .equals(new Lanes.Seat(way.turns[hop].to.number, way.hops[hop].capacity)));
        if (!stays) {
            lift(way);
            lay(way);
        }
    }

    private Link link(Wiring.Step step) {
        Link link = links[step.link()];
        if (link == null) {
            link = new Link(step.link(), step.input());
            links[step.link()] = link;
        }
        return link;
    }

    @Override
    public void remove(Flow flow) {
        Way way = requireNonNull(ways.remove(flow));
        way.origin.source = null;
        lift(way);
        lanes.leave(flow).forEach(this::reseat);
        visitsLeft += visitsAnEvent;
    }

    @Override
    public void settle(double now, Rates rates) {
        agenda.newEra();
        visitsLeft = Math.max(visitsLeft, visitsAnEvent);
        for (Link link = agenda.next(); link != null; link = --visitsLeft > 0 ? agenda.next() : null) {
            balance(link, now);
        }
        if (visitsLeft <= 0) {
            begun.forEach(way -> survey(way, now));
        }
        begun.clear();
        for (Pool pool : sources) {
            if (pool.source != null) {
                rates.set(pool.source, Math.min(pool.demand, pool.supply), pool.bottleneck().id);
            }
        }
        sources.clear();
    }

    /** Down a new message's route and up again, so that it does not start blind while the agenda is long. */
    private void survey(Way way, double now) {
        for (Turn turn : way.turns) {
            balance(turn.from.link, now);
        }
        for (int hop = way.turns.length - 1; hop >= 0; hop--) {
            balance(way.turns[hop].to.link, now);
        }
        balance(way.turns[0].from.link, now);
        visitsLeft -= 2L * way.turns.length;
    }

    private void balance(Link link, double now) {
        link.balance(arbiter, agenda, now);
        if (link.pools[0].source != null) {
            sources.add(link.pools[0]);
        }
    }
}
