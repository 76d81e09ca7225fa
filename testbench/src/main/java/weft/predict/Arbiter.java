package weft.predict;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.chip.router.RouterParams;
import weft.chip.router.RouterParams.Arbitration;

/**
 * What an output's arbitration comes to over many packets. The output divides what it has among its inputs, and each input
 * divides its part evenly among its pools. Whatever one of them cannot use goes to the others.
 */
final class Arbiter {
    private final Arbitration arbitration;

    /** What is left of a packet, on average, at a random cycle of it; in packets. */
    private final double residue;

    /** The flits a cycle that an output has to give. */
    private final double outputRate;

    private final double[] inputs;
    private final double[] weights;

    /** For each of those inputs, this tells whether all that it asks for comes from one channel that {@link Pool#rests rests}. */
    private final boolean[] resting;

    private final double[] siblings;
    private final double[] ones;

    Arbiter(RouterParams router, Credits credits) {
        int packetFlits = credits.packetFlits();
        outputRate = credits.outputRate(credits.longestTrip());
        arbitration = router.arbitration();
        residue = (packetFlits - 1) / (2.0 * packetFlits);
        inputs = new double
                [router.routing().topology().ports()
                        + router.routing().topology().seats()];
        weights = new double[inputs.length];
        resting = new boolean[inputs.length];
        siblings = new double[router.vcs() * router.vcs()];
        ones = new double[siblings.length];
        Arrays.fill(ones, 1);
    }

    /**
     * Sets the weights of the turns at a link's far end. An input whose turn comes while it is sending to another output must
     * finish that packet first, so it is served less often than an input that has nothing else to do.
     */
    void weigh(Link link, Agenda agenda) {
        if (arbitration != Arbitration.ROUND_ROBIN) {
            return;
        }
        for (Pool pool : link.pools) {
            for (Turn exit : pool.exits) {
                double weight = 1 / (1 + residue * busyElsewhere(link, exit.output));
                if (agenda.note(exit.output, exit.weight, weight)) {
                    exit.weight = weight;
                }
            }
        }
    }

    /** Of the cycles in which an input sends nothing to an output, the part in which it sends to another. */
    private static double busyElsewhere(Link input, Link output) {
        double here = 0;
        double elsewhere = 0;
        for (Pool pool : input.pools) {
            double through = Math.min(pool.demand, pool.supply);
            for (Turn exit : pool.exits) {
                if (exit.output == output) {
                    here += through * exit.part;
                } else {
                    elsewhere += through * exit.part;
                }
            }
        }
        return elsewhere == 0 ? 0 : elsewhere / Math.max(elsewhere, 1 - here);
    }

    /** Of the link's cycles, what a turn would get if it always asked. */
    double linkShare(Turn turn) {
        return share(turn, null, outputRate);
    }

    /** Of what its pool can take, what a turn would get if it always asked. */
    double poolShare(Turn turn) {
        return share(turn, turn.to, turn.to.supply);
    }

    private double share(Turn turn, @Nullable Pool within, double whole) {
        int rivals = 0;
        int own = 0;
        int previous = -1;
        int ahead = 0;
        for (Turn other : turn.output.turns) {
            if (other == turn || (within != null && other.to != within)) {
                continue;
            }
            // A rival for the same pool is held back by that no more than the turn itself is.
            double otherLimit = within != null ? other.linkShare : other.to == turn.to ? 1 : other.poolShare;
            double asked = Math.min(other.demand, otherLimit);
            int input = other.input;
            if (input == turn.input) {
                siblings[own++] = asked;
                continue;
            }
            resting[input == previous ? rivals - 1 : rivals] = input != previous && other.from.rests;
            if (input != previous) {
                weights[rivals] = other.weight;
                inputs[rivals++] = 0;
                previous = input;
            }
            inputs[rivals - 1] += asked;
            ahead = input < turn.input ? rivals : ahead;
        }
        double won = switch (arbitration) {
            case ROUND_ROBIN -> turn.weight * level(whole, turn.weight, inputs, weights, rivals);
            case FIXED_PRIORITY ->
                within != null && within.gaps
                        ? inGaps(whole, turn.demand + sum(siblings, own), ahead, rivals)
                        : within == null
                                ? inOrder(whole, turn, own, ahead, rivals)
                                : unlessTiny(whole - sum(inputs, ahead), whole);
            case OLDEST -> throw new IllegalStateException("the predictor refuses this arbiter before it comes here");
        };
        // An input that gets all that its link can bring has nothing to divide.
        return own == 0 || won > 1 - Agenda.TOLERANCE ? won : level(won, 1, siblings, ones, own);
    }

    /**
     * Fixed priority for a link's cycles. An input that rests lets in a packet of a lower one after each of its own, so those can
     * hold it to half. The first rivals are those ahead.
     */
    private double inOrder(double whole, Turn turn, int own, int ahead, int rivals) {
        double asked = turn.demand + sum(siblings, own);
        double askedBelow = asked + sum(inputs, rivals);
        double taken = 0;
        for (int rival = 0; rival < ahead; rival++) {
            askedBelow -= inputs[rival];
            taken += resting[rival]
                    ? Math.min(inputs[rival], Math.max(whole / 2, whole - taken - askedBelow))
                    : inputs[rival];
        }
        double left = unlessTiny(whole - taken, whole);
        return turn.from.rests && own == 0 ? Math.min(left, Math.max(whole / 2, left - (askedBelow - asked))) : left;
    }

    /** Fixed priority for one channel whose packets {@link Pipe#leavesGaps leave gaps}. The first rivals are those ahead. */
    private double inGaps(double whole, double asked, int ahead, int rivals) {
        double askedBelow = asked + sum(inputs, rivals);
        double left = whole;
        for (int rival = 0; rival < ahead; rival++) {
            askedBelow -= inputs[rival];
            left -= Math.min(inputs[rival], kept(left, inputs[rival], askedBelow));
        }
        return kept(unlessTiny(left, whole), asked, askedBelow - asked);
    }

    /**
     * The most that an input gets of what the higher ones leave. If it asks for all of that, it is backed up and always has a head
     * waiting. Otherwise each of its gaps lets in a whole packet of a lower input, so those can take up to half.
     */
    private static double kept(double left, double asked, double askedBelow) {
        return asked >= left * (1 - Agenda.TOLERANCE) ? left : Math.max(left / 2, left - Math.max(0, askedBelow));
    }

    private static double unlessTiny(double left, double whole) {
        return left > Agenda.TOLERANCE * whole ? left : 0;
    }

    private static double sum(double[] values, int count) {
        return Arrays.stream(values, 0, count).sum();
    }

    /** The rate for each unit of weight, when one party takes all that it can get and the others no more than they ask. */
    private static double level(double whole, double weight, double[] asked, double[] weights, int others) {
        double level = 0;
        while (true) {
            double left = whole;
            double hungry = weight;
            for (int other = 0; other < others; other++) {
                if (asked[other] <= level * weights[other]) {
                    left -= asked[other];
                } else {
                    hungry += weights[other];
                }
            }
            if (left / hungry <= level) {
                return level;
            }
            level = left / hungry;
        }
    }
}
