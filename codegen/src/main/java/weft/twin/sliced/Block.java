package weft.twin.sliced;

/** The state of 64 cells. */
final class Block {
    final int firstCell;

    /** The lanes whose cells are built. */
    final long live;

    final long[] planes;

    /** Each lane's data. */
    final long[][] data = new long[Long.SIZE][];

    /** The exported planes of the outputs, while {@code settled}. */
    final long[] shown;

    boolean settled;

    /** The lanes whose scalar outputs are up to date. */
    long settledLanes;

    /** Whether the next edge may change anything. */
    boolean awake = true;

    /** Whether the last edge changed the planes. */
    boolean changed = true;

    Block(int firstCell, long live, long[] planes, int shown) {
        this.firstCell = firstCell;
        this.live = live;
        this.planes = planes;
        this.shown = new long[shown];
    }

    /** Something that it depends on has changed. */
    void disturb() {
        awake = true;
        settled = false;
        settledLanes = 0;
    }
}
