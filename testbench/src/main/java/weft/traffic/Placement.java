package weft.traffic;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.topology.Topology;

/** Which node each rank runs on. Several ranks may share one. */
public final class Placement {
    private static final int MOST_ROWS = 4_000_000;
    private static final int MOST_RANK = Integer.MAX_VALUE;

    private final Topology topology;
    private final @Nullable Path file;
    private final Map<Long, Integer> nodes = new HashMap<>();

    private Placement(Topology topology, @Nullable Path file) {
        this.topology = topology;
        this.file = file;
    }

    /** Each rank on the node of its own number. */
    public static Placement direct(Topology topology) {
        return new Placement(topology, null);
    }

    /** From a file with the columns {@code rank} and {@code node}. */
    public static Placement read(Path file, Topology topology, Consumer<String> warnings) {
        Placement placement = new Placement(topology, file);
        CsvFile.Named table = CsvFile.withHeader(file, MOST_ROWS, List.of("rank", "node"), List.of(), warnings);
        table.rows().forEachOrdered(row -> {
            long rank = table.whole(row, "rank", MOST_RANK);
            if (placement.nodes.put(rank, (int) table.whole(row, "node", topology.nodes() - 1L)) != null) {
                throw row.error("rank " + rank + " is placed a second time");
            }
        });
        return placement;
    }

    boolean has(long rank) {
        return file == null ? rank < topology.nodes() : nodes.containsKey(rank);
    }

    /** A rank without a node is an error in the row that names it. */
    int nodeOf(long rank, String role, CsvFile.Row row) {
        if (file == null) {
            if (rank >= topology.nodes()) {
                throw row.error(role + " " + rank + " is out of range: " + topology.name() + " has the nodes 0 to "
                        + (topology.nodes() - 1));
            }
            return (int) rank;
        }
        Integer node = nodes.get(rank);
        if (node == null) {
            throw row.error(role + " " + rank + " is a rank that " + file + " does not place");
        }
        return node;
    }
}
