package weft.twin.sliced;

import java.util.Arrays;
import weft.twin.scalar.LinkWords;
import weft.twin.scalar.Log;

/** The state of 64 cells. */
final class Block {

    final int firstCell;

    /** The lanes whose cells are built. */
    final long live;

    final long[] planes;

    /** The data of all lanes, interleaved, so that a job works through memory in order. */
    final long[] data;

    /** For each word that is sent on a link, the lanes in which the last edge may have changed it. */
    final long[] sending;

    /** For each socket, the lanes in which the last edge changed a plane that it sends. */
    final long[] signalling;

    /** Its arguments are the exported planes of the outputs, while {@code settled}. */
    final Log shown;

    boolean settled;

    /** The lanes whose scalar outputs are up to date. */
    long settledLanes;

    /** Whether the next edge may change anything. */
    boolean awake = true;

    /** Whether the last edge may have changed anything. */
    boolean changed = true;

    /** Each cell starts with the same data, and with all of its links to carry. */
    Block(int firstCell, long live, long[] planes, long[] cellData, LinkWords links, int shown) {
        this.firstCell = firstCell;
        this.live = live;
        this.planes = planes;
        this.shown = new Log(shown, 0);
        data = new long[Math.multiplyExact(cellData.length, Long.SIZE)];
        for (int word = 0; word < cellData.length; word++) {
            Arrays.fill(data, index(word, 0), index(word + 1, 0), cellData[word]);
        }
        sending = new long[links.sentWords()];
        signalling = new long[links.sockets()];
        Arrays.fill(sending, live);
        Arrays.fill(signalling, live);
    }

    /** Where a word of a cell's data is. The cell may be given by its lane or by its number. */
    static int index(int word, int cell) {
        return word * Long.SIZE + (cell & (Long.SIZE - 1));
    }

    /** Something that it depends on has changed. */
    void disturb() {
        awake = true;
        settled = false;
        settledLanes = 0;
    }
}
