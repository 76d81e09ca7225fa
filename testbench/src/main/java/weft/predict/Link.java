package weft.predict;

import org.apache.commons.lang3.ArrayUtils;

/** One direction of a link, with the router's output that feeds it. A node's injection and ejection are links too. */
final class Link {
    /** The link's cycles and its pools' room limit each other, and agree within a few passes. */
    private static final int MOST_PASSES = 8;

    /** As {@link Wiring} numbers it. */
    final int id;

    /** The input at the far end, whose number is its rank under fixed priority. */
    final int input;

    Pool[] pools = Pool.NONE;

    /** The turns into any of its pools, in the order of their inputs. */
    Turn[] turns = Turn.NONE;

    /** These are the {@link Agenda}'s. */
    int queue = Agenda.IDLE;

    int era;
    int visits;

    Link(int id, int input) {
        this.id = id;
        this.input = input;
    }

    /** Returns the pool with a number, and makes it with the given capacity if the link has none. */
    Pool pool(int number, double capacity) {
        for (Pool pool : pools) {
            if (pool.number == number) {
                return pool;
            }
        }
        pools = ArrayUtils.add(pools, new Pool(this, number, capacity));
        return pools[pools.length - 1];
    }

    /** Brings the link into line with its neighbours, and puts those on the agenda for which that changes something. */
    void balance(Arbiter arbiter, Agenda agenda, double now) {
        for (Pool pool : pools) {
            pool.hearExits(agenda);
        }
        divide(arbiter);
        for (Pool pool : pools) {
            pool.admit(agenda, now);
            pool.offer(agenda);
        }
        arbiter.weigh(this, agenda);
        for (Turn turn : turns) {
            turn.tellShare(agenda);
        }
    }

    private void divide(Arbiter arbiter) {
        if (turns.length == 1) {
            turns[0].linkShare = 1;
            turns[0].poolShare = turns[0].to.supply;
            return;
        }
        boolean moved = true;
        for (int pass = 0; moved && pass < MOST_PASSES; pass++) {
            moved = false;
            for (Turn turn : turns) {
                turn.linkShare = arbiter.linkShare(turn);
            }
            for (Turn turn : turns) {
                double share = arbiter.poolShare(turn);
                moved |= pools.length > 1 && Agenda.differ(share, turn.poolShare);
                turn.poolShare = share;
            }
        }
    }
}
