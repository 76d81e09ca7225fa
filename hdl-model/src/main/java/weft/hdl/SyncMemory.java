package weft.hdl;

import com.google.errorprone.annotations.CheckReturnValue;

/** A memory whose reads take a cycle, as block RAM's do. In all else it is like {@link Memory}. */
@CheckReturnValue
public final class SyncMemory<T extends Data<?>> extends Store {
    private final Type<T> word;

    SyncMemory(Body owner, Type<T> word, int depth) {
        super(owner, word, depth);
        this.word = word;
    }

    /** Asks synthesis for block RAM, however small the memory is. Otherwise the tool chooses. Call it where it is declared. */
    public SyncMemory<T> inBlockRam() {
        owner.requireUnsealed("a block RAM");
        blockRam = true;
        return this;
    }

    /**
     * In the cycle after one with {@code enable}, the word as it was before that cycle's writes; it then holds. The
     * enclosing {@code when} has no effect.
     */
    public T readNextCycle(UInt address, Bool enable) {
        return readRegister(word, address, enable);
    }

    /** Writes at the clock edge, if the enclosing {@code when} holds. Of two writes to one address the later wins. */
    public void write(UInt address, T data) {
        store(word, address, data, Bool.TRUE.asUInt());
    }

    /**
     * Writes only some lanes of a word. The mask has one bit for each lane, bit 0 for the lowest, and its width must divide the
     * word's: a mask of 4 bits on a word of 32 selects bytes.
     */
    public void write(UInt address, T data, UInt mask) {
        store(word, address, data, mask);
    }
}
