package weft.traffic;

import java.util.List;

/**
 * The traffic that a design asks for.
 *
 * @param load flits for each node and cycle
 * @param hotspots where the hot-spot pattern sends
 */
public record Traffic(TrafficPattern pattern, double load, int packetFlits, List<Integer> hotspots) {}
