package weft.fabric;

import java.util.List;
import weft.topology.Faults;
import weft.topology.Topology;

/** Faults in the form that the parameters of hardware can hold. */
public record Damage(List<Integer> nodes, List<Link> links) {
    /** The routers at the ends of a failed link, in ascending order. */
    public record Link(int low, int high) {}

    public static Damage of(Topology topology, Faults faults) {
        return new Damage(
                faults.nodes().stream().sorted().toList(),
                faults.pairs(topology).stream()
                        .map(pair -> new Link(pair.get(0), pair.get(1)))
                        .toList());
    }
}
