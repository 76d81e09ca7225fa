package weft.foreign;

import java.util.List;
import weft.topology.Topology;

/**
 * A graph that was read from a file.
 *
 * @param warnings what the file says that the graph leaves out, or says in a doubtful way
 */
public record GraphFile(Topology topology, List<String> warnings) {}
