package weft.predict;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/**
 * Holds the messages to the bandwidth of each link. Their rates are found only to within a tolerance, and in a huge crowd
 * they lag behind the events, so together they can come to more.
 */
final class Bandwidth {
    private static final class Account {
        int underWay;

        /** When the link can have carried the messages that have ended, had it never paused since it was last unused. */
        double clear;
    }

    private final Map<Integer, Account> byLink = new HashMap<>();

    void start(Wiring.Route route, double now) {
        for (Wiring.Step step : route.steps()) {
            Account account = byLink.computeIfAbsent(step.link(), link -> new Account());
            if (account.underWay++ == 0) {
                account.clear = Math.max(account.clear, now);
            }
        }
    }

    /** Returns the earliest that the message, and those that ended before it, can have crossed its links. */
    double end(Wiring.Route route, long flits) {
        double earliest = 0;
        for (int place = 0; place < route.steps().size(); place++) {
            Account account = requireNonNull(byLink.get(route.steps().get(place).link()));
            account.underWay--;
            account.clear += route.pipe().cyclesOn(place, flits);
            earliest = Math.max(earliest, account.clear - route.pipe().headStart(place));
        }
        return earliest;
    }
}
