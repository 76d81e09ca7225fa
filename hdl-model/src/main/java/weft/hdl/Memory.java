package weft.hdl;

import com.google.errorprone.annotations.CheckReturnValue;
import org.apiguardian.api.API;

/**
 * A memory that is read within the cycle, as LUT RAM is. It starts at zero, and reset leaves it alone. Beyond its
 * depth a read gives zero and a write does nothing.
 */
@CheckReturnValue
public final class Memory<T extends Data<?>> extends Store {
    private final Type<T> word;

    Memory(Body owner, Type<T> word, int depth) {
        super(owner, word, depth);
        this.word = word;
    }

    /** The word as it is before this cycle's writes. */
    public T read(UInt address) {
        return Structure.unpack(word.prototype(), wordAt(address));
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

    @API(status = API.Status.INTERNAL)
    public Type<T> wordType() {
        return word;
    }

    /** The number of its words. */
    @API(status = API.Status.INTERNAL)
    public int depth() {
        return storage.depth();
    }
}
