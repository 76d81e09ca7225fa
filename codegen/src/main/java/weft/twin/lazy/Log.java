package weft.twin.lazy;

/** The changes that one run of a program asks for. They wait here so that the whole run reads the old state. */
final class Log {
    /** A key is a bit address above this many bits, which say how far the width falls short of 64. */
    static final int WIDTH_BITS = 6;

    /** Key, value, key, value. Of two entries for one place the later wins. */
    final long[] entries;

    int end;

    Log(int capacity) {
        entries = new long[2 * capacity];
    }

    static long key(long bitAddress, int width) {
        return bitAddress << WIDTH_BITS | (Long.SIZE - width);
    }

    /** The word that the entry at an even index changes. */
    int word(int index) {
        return (int) (entries[index] >>> (WIDTH_BITS + 6));
    }

    /** Applies the entry at an even index to a word, and returns the bits that differ. */
    long difference(int index, long old) {
        long key = entries[index];
        int shift = (int) (key >>> WIDTH_BITS);
        return (old ^ entries[index + 1] << shift) & (-1L >>> key) << shift;
    }

    void add(Layout.Slot slot, long value) {
        entries[end++] = key(slot.bit(), slot.width());
        entries[end++] = value;
    }
}
