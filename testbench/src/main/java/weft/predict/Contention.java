package weft.predict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        final Turn[] turns;
        final Hop[] hops;

        Way(int length) {
            turns = new Turn[length];
            hops = new Hop[length];
        }
    }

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
        links = new Link[wiring.links()];
        visitsAnEvent = Math.max(LEAST_VISITS_A_MESSAGE, VISITS / messages) / 2;
    }

    @Override
    public void add(Flow flow) {
        List<Wiring.Step> steps = flow.route.steps();
        Wiring.Step injection = steps.get(0);
        // A message that waits in the buffers keeps its channel, and the sender's next takes another.
        Hop before = new Hop(flow.route.pipe().capacity(0));
        Pool from = pool(injection, before);
        if (from.source != null) {
            from = new Link(injection.link(), injection.input()).pool(injection, before.capacity);
        }
        from.source = flow;
        from.demand = flow.route.pace();
        sources.add(from);
        before.part = 1;
        Way way = new Way(steps.size() - 1);
        for (int hop = 0; hop < way.turns.length; hop++) {
            way.hops[hop] = new Hop(flow.route.pipe().capacity(hop + 1));
            way.turns[hop] = Turn.join(from, before, pool(steps.get(hop + 1), way.hops[hop]), way.hops[hop]);
            before = way.hops[hop];
            from = way.turns[hop].to;
        }
        ways.put(flow, way);
        begun.add(way);
        agenda.disturb(way.turns[0].from.link);
        visitsLeft += visitsAnEvent;
    }

    private Pool pool(Wiring.Step step, Hop hop) {
        Link link = links[step.link()];
        if (link == null) {
            link = new Link(step.link(), step.input());
            links[step.link()] = link;
        }
        return link.pool(step, hop.capacity);
    }

    @Override
    public void remove(Flow flow) {
        Way way = requireNonNull(ways.remove(flow));
        way.turns[0].from.source = null;
        for (int hop = 0; hop < way.turns.length; hop++) {
            way.turns[hop].leave(way.hops[hop]);
            agenda.disturb(way.turns[hop].to.link);
        }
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
