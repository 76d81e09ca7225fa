package weft.predict;

import java.util.List;

/**
 * What credit flow control allows, as equations. A credit that is spent on a link can be spent again T cycles later at the
 * earliest: T = 3 + 2 L on a link of latency L, and T = 4 on an injection, with either kind of RAM. The ejection's queue covers
 * its own round trip, so it never waits for a credit.
 *
 * @param bufferFlits B, the buffer of each channel
 * @param claimFlits K, the credits that a head needs: 1 for wormhole switching, and a whole packet's for cut-through
 * @param packetFlits F, the length of every packet of a message but the last
 * @param longestTrip the largest T of any link of the network
 */
record Credits(int bufferFlits, int claimFlits, int packetFlits, int longestTrip) {
    /** A flit's cycles in a router, from its arrival to its entering the next link. */
    static final int ROUTER_CYCLES = 2;

    /**
     * One link of a route, or its injection, as far as timing goes.
     *
     * @param channels C, the channels among which the message's packets may choose
     * @param allChannels the channels of all classes, which different messages may use at once
     * @param forward the cycles from a flit's being sent on this link until it can be sent on the next
     * @param back the cycles from then until its credit can be spent again
     */
    record Stage(int channels, int allChannels, int forward, int back) {
        static Stage injection(int channels, int allChannels) {
            return new Stage(channels, allChannels, ROUTER_CYCLES, 2);
        }

        static Stage link(int channels, int allChannels, int latency) {
            return new Stage(channels, allChannels, ROUTER_CYCLES + latency, 1 + latency);
        }

        /** T. */
        int roundTrip() {
            return forward + back;
        }
    }

    /** The same for a message that is one packet of so many flits. */
    Credits forPacketsOf(int flits) {
        return new Credits(bufferFlits, claimFlits, flits, longestTrip);
    }

    /** Whether B ≥ T + K − 1 on every link. Then one channel can fill a link, and credits never delay a message that is alone. */
    boolean areAmple() {
        return bufferFlits >= longestTrip + claimFlits - 1;
    }

    /** W, the flits that a channel sends before it waits. It is B; or with cut-through, the packets that each find K credits. */
    int window() {
        int unit = Math.min(claimFlits, packetFlits);
        return ((bufferFlits - claimFlits) / unit + 1) * unit;
    }

    /** P = T + K − 1 − (B − W), the cycles from one window to the next. A head waits for the last of its K credits. */
    int period(Stage stage) {
        return stage.roundTrip() + claimFlits - 1 - (bufferFlits - window());
    }

    /** C W / P, the flits a cycle that the credits of C channels let through. */
    double rate(Stage stage, int channels) {
        return (double) channels * window() / period(stage);
    }

    /**
     * H, the fewest cycles for which a packet of f flits holds its channel at one place of its route. The place after the last
     * stage is the ejection.
     *
     * <p>The packet crosses in bursts of B flits, with w = ⌊(f − 1) / B⌋ pauses between them, so on equal links
     * H = f + w max(0, T − B). On unequal links the i-th pause waits for the credits of the i-th link behind the place, where that
     * burst is stored, or of the i-th link ahead, which must make room. Any later pause can wait for the same link again.
     */
    long hold(List<Stage> route, int place, int flits) {
        int pauses = (flits - 1) / bufferFlits;
        return flits + Math.max(paused(route, place - 1, -1, pauses), paused(route, place, 1, pauses));
    }

    private long paused(List<Stage> route, int first, int step, int pauses) {
        long longest = 0;
        long reaching = 0;
        int left = pauses;
        for (int place = first; left > 0 && place >= 0 && place < route.size(); place += step) {
            int trip = route.get(place).roundTrip();
            int pause = trip - bufferFlits;
            longest = Math.max(longest, reaching + (long) left * pause);
            if (trip == longestTrip) {
                break;
            }
            reaching += pause;
            left--;
        }
        return longest;
    }
}
