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
import weft.twin.scalar.LinkWords;

/**
 * Carries the signals of sockets between blocks. The lanes of a block that hear from one block and socket, at one distance
 * in lanes, move together; a regular network has only a few such groups for each socket.
 */
final class BlockLinks {

    private record Source(int block, int socket, int rotation) {}

    /** For each block and socket: block, socket, rotation and lanes, for each group. */
    private final long[][] groups;

    private final int[][] sent;
    private final int[][] received;
    private final LinkWords words;

    BlockLinks(CellArray array, Flat flat, Places places, int blocks) {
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
        words = places.links;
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

    /** Notes what a block's sockets are about to change. A plane's next value is {@code offset} further on, in another array. */
    void noteChanges(Block block, long[] next, int offset) {
        for (int socket = 0; socket < sent.length; socket++) {
            long lanes = 0;
            for (int plane : sent[socket]) {
                lanes |= block.planes[plane] ^ next[plane + offset];
            }
            block.signalling[socket] = lanes;
        }
    }

    /** Sets a block's link inputs from what its peers now send. Returns whether that may have changed any. */
    boolean pull(int block, Block[] blocks) {
        long changed = 0;
        for (int socket = 0; socket < sent.length; socket++) {
            long[] sources = groups[block * sent.length + socket];
            for (int group = 0; group < sources.length; group += 4) {
                Block peer = blocks[(int) sources[group]];
                if (peer.changed) {
                    int from = (int) sources[group + 1];
                    int rotation = (int) sources[group + 2];
                    long lanes = sources[group + 3];
                    if ((Long.rotateLeft(peer.signalling[from], rotation) & lanes) != 0) {
                        changed |= pullPlanes(
                                peer.planes, sent[from], blocks[block].planes, received[socket], rotation, lanes);
                    }
                    changed |= pullData(
                            peer,
                            words.firstSent(from),
                            blocks[block].data,
                            words.firstReceived(socket),
                            rotation,
                            lanes);
                }
            }
        }
        return changed != 0;
    }

    private static long pullPlanes(long[] peer, int[] from, long[] own, int[] to, int rotation, long lanes) {
        long changed = 0;
        for (int bit = 0; bit < to.length; bit++) {
            long difference = (own[to[bit]] ^ Long.rotateLeft(peer[from[bit]], rotation)) & lanes;
            own[to[bit]] ^= difference;
            changed |= difference;
        }
        return changed;
    }

    private long pullData(Block peer, int from, long[] own, int to, int rotation, long lanes) {
        long changed = 0;
        for (int word = 0; word < words.socketWords(); word++) {
            long fresh = Long.rotateLeft(peer.sending[from + word], rotation) & lanes;
            changed |= fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                int lane = Long.numberOfTrailingZeros(fresh);
                own[Block.index(to + word, lane)] = peer.data[Block.index(from + word, lane - rotation)];
            }
        }
        return changed;
    }
}
