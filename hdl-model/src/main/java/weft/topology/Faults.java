package weft.topology;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** The nodes and links that do not work. A failed node takes its links with it. */
public record Faults(Set<Integer> nodes, Set<Link> links) {
    public static final Faults NONE = new Faults(Set.of(), Set.of());

    /** A link, named by its ends in ascending order. */
    public record Link(int low, int high) {
        public static Link between(int a, int b) {
            return new Link(Math.min(a, b), Math.max(a, b));
        }
    }

    public Faults {
        nodes = Set.copyOf(nodes);
        links = Set.copyOf(links);
    }

    public boolean isEmpty() {
        return nodes.isEmpty() && links.isEmpty();
    }

    public boolean works(int node) {
        return nodes.isEmpty() || !nodes.contains(node);
    }

    public boolean works(int from, int to) {
        return works(from) && works(to) && (links.isEmpty() || !links.contains(Link.between(from, to)));
    }

    /** All work that is done node by node starts here, so this refuses more than {@link Topology#MAX_NODES}. */
    public int[] workingNodes(Topology topology) {
        if (topology.nodes() > Topology.MAX_NODES) {
            throw new IllegalArgumentException(topology.name() + " has " + topology.nodes()
                    + " nodes, but the limit for building or searching it is " + Topology.MAX_NODES);
        }
        return IntStream.range(0, topology.nodes()).filter(this::works).toArray();
    }

    /** The node at the far end of a port's link if that link works, or {@link Topology#NONE}. */
    public int neighbour(Topology topology, int node, int port) {
        int other = topology.neighbour(node, port);
        return other != Topology.NONE && works(node, other) ? other : Topology.NONE;
    }

    public long workingLinks(Topology topology) {
        Set<Link> lost = new HashSet<>(links);
        for (int node : nodes) {
            IntStream.range(0, topology.ports())
                    .map(port -> topology.neighbour(node, port))
                    .filter(other -> other != Topology.NONE)
                    .forEach(other -> lost.add(Link.between(node, other)));
        }
        return topology.links() - lost.size();
    }
}
