package weft.traffic;

import java.util.Optional;
import weft.topology.Metacube;
import weft.topology.Topology;

/**
 * The order of an all-to-all: to whom each node sends in each round. There are as many rounds as nodes, and in one of them a
 * node meets itself and sends nothing.
 */
public enum Schedule {
    /** In round r, everyone to node r. */
    DIRECT,
    /** To the node r further on. */
    SHIFT,
    /** To one's own number XOR r. */
    PAIRWISE,
    /**
     * As pairwise, but a node whose class has odd parity also inverts all field bits. So for each bit, half the classes flip
     * it in each round, and the cube links, which are the scarce ones, always have equal work.
     */
    METACUBE;

    /** What the schedule needs and a topology lacks, if anything. */
    public Optional<String> obstacle(Topology topology) {
        return Optional.ofNullable(
                switch (this) {
                    case DIRECT, SHIFT -> null;
                    case PAIRWISE ->
                        Integer.bitCount(topology.nodes()) == 1 ? null : "a number of nodes that is a power of 2";
                    case METACUBE -> topology instanceof Metacube ? null : "a metacube with one node on each router";
                });
    }

    int destination(Topology topology, int source, int round) {
        return switch (this) {
            case DIRECT -> round;
            case SHIFT -> (source + round) % topology.nodes();
            case PAIRWISE -> source ^ round;
            case METACUBE -> {
                Metacube cube = (Metacube) topology;
                boolean odd = Integer.bitCount(cube.classOf(source)) % 2 == 1;
                yield source ^ round ^ (odd ? (1 << cube.fieldBits()) - 1 : 0);
            }
        };
    }
}
