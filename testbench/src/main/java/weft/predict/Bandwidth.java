package weft.predict;

/**
 * Holds the messages to the bandwidth of each link. Their rates are found only to within a tolerance, and in a huge crowd
 * they lag behind the events, so together they can come to more.
 */
final class Bandwidth {
    /** This counts the messages that are under way on each link. */
    private final int[] underWay;

    /** This is the earliest time by which each link can have carried its ended messages, counted from when it was last unused. */
    private final double[] clear;

    Bandwidth(int links) {
        underWay = new int[links];
        clear = new double[links];
    }

    void start(Wiring.Route route, double now) {
        for (Wiring.Step step : route.steps()) {
            if (underWay[step.link()]++ == 0) {
                clear[step.link()] = Math.max(clear[step.link()], now);
            }
        }
    }

    /** Returns the earliest that the message, and those that ended before it, can have crossed its links. */
    double end(Wiring.Route route, long flits) {
        double earliest = 0;
        for (int place = 0; place < route.steps().size(); place++) {
            int link = route.steps().get(place).link();
            underWay[link]--;
            clear[link] += route.pipe().cyclesOn(place, flits);
            earliest = Math.max(earliest, clear[link] - route.pipe().headStart(place));
        }
        return earliest;
    }
}
