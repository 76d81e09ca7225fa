package weft.traffic;

import java.util.List;
import java.util.Optional;

/**
 * The traffic that a design asks for.
 *
 * @param collective if present, it replaces the pattern at its load
 * @param load flits for each node and cycle
 * @param hotspots where the hot-spot pattern sends; an incast goes to the first
 * @param burst how many packets, or messages, a source creates at once for one destination
 * @param messageBytes of a collective's messages, and of those that a pattern gives a NIC
 */
public record Traffic(
        TrafficPattern pattern,
        Optional<Collective> collective,
        double load,
        int packetFlits,
        List<Integer> hotspots,
        int burst,
        int messageBytes) {
    public Traffic atLoad(double other) {
        return new Traffic(pattern, collective, other, packetFlits, hotspots, burst, messageBytes);
    }

    /** Whether the seed has a say in it. */
    public boolean isRandom() {
        return collective
                .filter(chosen -> chosen.kind() == Collective.Kind.ALL_TO_ALL)
                .isEmpty();
    }
}
