package weft.traffic;

import java.util.List;

/**
 * The traffic that a design asks for.
 *
 * @param load flits for each node and cycle
 * @param hotspots the destinations of the pattern {@code hotspot}
 */
public record Traffic(TrafficPattern pattern, double load, int packetFlits, List<Integer> hotspots) {}
