package weft.predict;

import org.jspecify.annotations.Nullable;

/**
 * The virtual channels of a link among which a packet may choose. Waiting packets spread over all of them, so they act as one
 * queue: everything in it moves at the pace of the exit that holds it up most. Rates are in flits a cycle.
 */
final class Pool {
    static final Pool[] NONE = {};

    final Link link;

    /** Its lowest channel, or the number of its {@link Lanes lane}. */
    final int number;

    /** The most that its channels and their credits let through. */
    private double capacity;

    /** Whether its messages have differed in their capacities, so that the pool's depends on their mix. */
    private boolean varied;

    /** Whether it is one channel, held by packets that pause for credits. See {@link Pipe#leavesGaps}. */
    boolean gaps;

    /** Whether it is one channel that rests between two packets, and so cannot take an output twice in a row from a rival. */
    boolean rests;

    Turn[] exits = Turn.NONE;

    /** The message that starts here, if this is an injection. */
    @Nullable
    Flow source;

    /** What it would receive if it could pass on everything. */
    double demand;

    /** What it could pass on if it were never empty. */
    double supply;

    /** The exit that decides the supply, unless the credits do. */
    private @Nullable Turn tightest;

    /** Since when it has been full of packets that cannot move. */
    private double stalledSince = Double.POSITIVE_INFINITY;

    Pool(Link link, int number, double capacity) {
        this.link = link;
        this.number = number;
        this.capacity = capacity;
        supply = capacity;
    }

    /** A message comes, for which alone the pool would have this capacity. */
    void expect(double flitsPerCycle, boolean leavesGaps) {
        if (isUnused()) {
            capacity = flitsPerCycle;
            varied = false;
            gaps = leavesGaps;
        } else {
            varied |= flitsPerCycle != capacity;
            gaps |= leavesGaps;
        }
    }

    private boolean isUnused() {
        for (Turn turn : link.turns) {
            if (turn.to == this) {
                return false;
            }
        }
        return true;
    }

    /** The link at the root of the congestion that holds this pool up. */
    Link bottleneck() {
        Pool pool = this;
        for (Turn exit = tightest; exit != null; exit = exit.linkShare <= exit.poolShare ? null : pool.tightest) {
            pool = exit.to;
        }
        return pool.link;
    }

    void hearExits(Agenda agenda) {
        for (Turn exit : exits) {
            exit.heard = agenda.approach(link, exit.heard, exit.share());
        }
        findSupply();
    }

    private void findSupply() {
        supply = capacity;
        tightest = null;
        for (Turn exit : exits) {
            exit.part = 0;
            for (Hop hop : exit.before) {
                exit.part += hop.part;
            }
            if (exit.heard < supply * exit.part) {
                supply = exit.heard / exit.part;
                tightest = exit;
            }
        }
        if (gaps && exits.length > 1) {
            supply = Math.min(supply, 1 / (1 / capacity + meanWait()));
        }
    }

    /**
     * The cycles, for each flit, that packets wait at the exits. One channel whose packets pause has no slack, so these waits add to
     * the time for which it is held. A head finds its exit taken for the part 1 − share / capacity of the time, and then waits
     * for half a packet on average.
     */
    private double meanWait() {
        double wait = 0;
        for (Turn exit : exits) {
            wait += exit.part * Math.max(0, 1 - exit.heard / exit.to.capacity) / (2 * exit.to.capacity);
        }
        return wait;
    }

    /**
     * Fills the pool with what wins its way in. One that stalls keeps what it holds then: a starved message goes on blocking
     * even those that would beat it to the link.
     */
    void admit(Agenda agenda, double now) {
        if (source != null) {
            return;
        }
        boolean stalled = supply == 0;
        stalledSince = stalled ? Math.min(stalledSince, now) : Double.POSITIVE_INFINITY;
        if (stalledSince < now) {
            demand = capacity;
            return;
        }
        double offered = 0;
        double taken = 0;
        for (Turn turn : link.turns) {
            if (turn.to == this) {
                offered += Math.min(turn.demand, turn.linkShare);
                taken += turn.rate();
            }
        }
        double was = supply;
        mix(agenda, stalled ? offered : taken, Math.min(capacity, offered));
        if (varied) {
            findCapacity();
        }
        demand = Math.min(capacity, offered);
        findSupply();
        agenda.note(link, was, supply);
    }

    /** A flit of each message takes its own time of the channels, so 1 / capacity = Σ part / the message's capacity. */
    private void findCapacity() {
        double cyclesAFlit = 0;
        for (Turn turn : link.turns) {
            if (turn.to == this) {
                for (Hop hop : turn.after) {
                    cyclesAFlit += hop.part / hop.capacity;
                }
            }
        }
        if (cyclesAFlit > 0) {
            capacity = Math.min(1, 1 / cyclesAFlit);
        }
    }

    /** In a congested pool the mix decides the supply, and the supply the mix; so there it moves in ever smaller steps. */
    private void mix(Agenda agenda, double whole, double wanted) {
        boolean stalled = supply == 0;
        double step = supply < wanted && !stalled ? Agenda.step(link) : 1;
        double sum = 0;
        for (Turn turn : link.turns) {
            if (turn.to == this) {
                double offered = Math.min(turn.demand, turn.linkShare);
                double scale = whole == 0 ? 0 : (stalled ? offered : turn.rate()) / whole;
                for (Hop hop : turn.after) {
                    double target = hop.arriving * scale;
                    boolean comesOrGoes = hop.part == 0 || hop.arriving * offered == 0;
                    hop.part = comesOrGoes ? target : hop.part + step * (target - hop.part);
                    agenda.note(link, hop.part, target);
                    sum += hop.part;
                }
            }
        }
        for (Turn turn : link.turns) {
            if (turn.to == this && sum > 0) {
                for (Hop hop : turn.after) {
                    hop.part /= sum;
                }
            }
        }
    }

    /** Tells each exit what it would carry if only the other exits held the pool up. */
    void offer(Agenda agenda) {
        for (Turn exit : exits) {
            double offered = exit.part * (exit == tightest ? throughWithout(exit) : Math.min(demand, supply));
            if (agenda.note(exit.output, exit.demand, offered)) {
                exit.demand = agenda.approach(link, exit.demand, offered);
            }
            for (int message = 0; message < exit.after.length; message++) {
                double arriving = exit.part == 0 ? 0 : exit.before[message].part / exit.part;
                if (agenda.note(exit.output, exit.after[message].arriving, arriving)) {
                    exit.after[message].arriving = arriving;
                }
            }
        }
    }

    private double throughWithout(Turn exit) {
        double through = demand;
        for (Turn other : exits) {
            if (other != exit && other.heard < through * other.part) {
                through = other.heard / other.part;
            }
        }
        return through;
    }
}
