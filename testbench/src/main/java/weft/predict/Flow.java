package weft.predict;

import java.util.HashMap;
import java.util.Map;

/** A message while it is being sent: a fluid whose rate changes only at events. */
final class Flow {
    final int message;
    final int source;
    final Wiring.Route route;

    /** The cycles for which it uses up its route's credits after its last flit has gone, if it is alone. */
    final double wake;

    /** The cycles that it has lost, by the link that was to blame. */
    final Map<Integer, Double> losses = new HashMap<>();

    private double unsent;
    private double since;
    private double rate;
    private int limit;
    private boolean fresh = true;

    Flow(int message, int source, Wiring.Route route, long flits, double start) {
        this.message = message;
        this.source = source;
        this.route = route;
        // Its first flits can outrun its pace on the credits that an idle link has, but the next message then waits for
        // those.
        double cycles = route.pipe().cyclesAlone(flits);
        unsent = Math.max((double) flits, cycles * route.pace());
        wake = unsent / route.pace() - cycles;
        since = start;
    }

    boolean has(double flitsPerCycle, int limitingLink) {
        return !fresh && rate == flitsPerCycle && limit == limitingLink;
    }

    /** The first rate counts from the flow's start, and a later one from now. */
    void setRate(double now, double flitsPerCycle, int limitingLink) {
        if (!fresh) {
            advanceTo(now);
        }
        fresh = false;
        rate = flitsPerCycle;
        limit = limitingLink;
    }

    void advanceTo(double now) {
        if (now > since) {
            unsent = Math.max(0, unsent - rate * (now - since));
            if (rate < route.pace()) {
                losses.merge(limit, (now - since) * (1 - rate / route.pace()), Double::sum);
            }
            since = now;
        }
    }

    /** When its last flit will have left and its wake will have passed, at the present rate. */
    double end() {
        return unsent == 0 ? since : since + unsent / rate;
    }
}
