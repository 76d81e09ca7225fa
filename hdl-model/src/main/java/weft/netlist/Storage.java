package weft.netlist;

/** The identity and shape of a memory. Its definition names it. */
public final class Storage {
    private final int width;
    private final int depth;

    public Storage(int width, int depth) {
        this.width = width;
        this.depth = depth;
    }

    public int width() {
        return width;
    }

    public int depth() {
        return depth;
    }

    public int addressBits() {
        return Numbers.bitsBelow(depth);
    }

    /** Whether an address names a word; constant if every address does. */
    public Expr holds(Expr address) {
        return Logic.below(address, depth);
    }
}
