package weft.twin.sliced;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import weft.netlist.CellArray;
import weft.netlist.Flat;
import weft.netlist.Signal;

/**
 * Carries the planes of sockets between blocks. The lanes of a block that hear from one block and socket, at one distance
 * in lanes, move together; a regular network has only a few such groups for each socket.
 */
final class PlaneLinks {
    private record Source(int block, int socket, int rotation) {}

    /** For each block and socket: block, socket, rotation and lanes, for each group. */
    private final long[][] groups;

    private final int[][] sent;
    private final int[][] received;

    PlaneLinks(CellArray array, Flat flat, Places places, int blocks) {
        Function<List<Signal>, int[]> planes = ports -> ports.stream()
                .map(flat::valueOf)
                .filter(places::hasPlanes)
                .flatMapToInt(leaf -> IntStream.range(places.plane(leaf), places.plane(leaf) + leaf.width()))
                .toArray();
        sent = array.sockets().stream()
                .map(socket -> planes.apply(socket.sends()))
                .toArray(int[][]::new);
        received = array.sockets().stream()
                .map(socket -> planes.apply(socket.receives()))
                .toArray(int[][]::new);
        groups = new long[blocks * sent.length][];
        Arrays.setAll(groups, index -> groups(array.wiring(), index / sent.length, index % sent.length));
    }

    private static long[] groups(CellArray.Wiring wiring, int block, int socket) {
        Map<Source, Long> lanes = new LinkedHashMap<>();
        for (int cell = block * Long.SIZE; cell < Math.min(wiring.cells(), (block + 1) * Long.SIZE); cell++) {
            int peer = wiring.peer(cell, socket);
            if (peer != CellArray.Wiring.NONE) {
                lanes.merge(
                        new Source(
                                peer / Long.SIZE,
                                wiring.peerSocket(cell, socket),
                                Math.floorMod(cell - peer, Long.SIZE)),
                        1L << cell,
                        (a, b) -> a | b);
            }
        }
        return lanes.entrySet().stream()
                .flatMapToLong(group -> LongStream.of(
                        group.getKey().block(),
                        group.getKey().socket(),
                        group.getKey().rotation(),
                        group.getValue()))
                .toArray();
    }

    /** Sets a block's link inputs from what its peers now send. Returns whether that changed any. */
    boolean pull(int block, Block[] blocks) {
        long[] own = blocks[block].planes;
        long changed = 0;
        for (int socket = 0; socket < sent.length; socket++) {
            long[] sources = groups[block * sent.length + socket];
            for (int group = 0; group < sources.length; group += 4) {
                Block peer = blocks[(int) sources[group]];
                if (!peer.changed) {
                    continue;
                }
                int[] from = sent[(int) sources[group + 1]];
                int[] to = received[socket];
                for (int bit = 0; bit < to.length; bit++) {
                    long difference = (own[to[bit]] ^ Long.rotateLeft(peer.planes[from[bit]], (int) sources[group + 2]))
                            & sources[group + 3];
                    own[to[bit]] ^= difference;
                    changed |= difference;
                }
            }
        }
        return changed != 0;
    }
}
