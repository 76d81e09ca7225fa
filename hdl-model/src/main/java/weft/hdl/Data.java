package weft.hdl;

import com.google.errorprone.annotations.CheckReturnValue;
import weft.netlist.Logic;

/**
 * A value that flows one way, and can be stored, compared and multiplexed.
 *
 * <p>No method here lacks arguments, so none can collide with a component of a user's record.
 */
@CheckReturnValue
public sealed interface Data<T extends Data<T>> extends Hardware permits Bool, Word, EnumSignal, Bundle {
    /** Drives this wire or port in the current cycle. */
    default void set(T value) {
        Body.assign(Body.Verb.SET, this, value);
    }

    /** Loads this register at the next clock edge. */
    default void setNext(T value) {
        Body.assign(Body.Verb.SET_NEXT, this, value);
    }

    default Bool eq(T other) {
        Rules.sameType("eq", this, other);
        return new Bool(Logic.equal(Structure.pack(this), Structure.pack(other)));
    }

    default Bool ne(T other) {
        Rules.sameType("ne", this, other);
        return eq(other).not();
    }

    /** This value under a name of its own in the Verilog and in messages. Use it on locals: fields have names. */
    @SuppressWarnings("unchecked")
    default T named(String name) {
        return Structure.map((T) this, leaf -> leaf.scalar().labelled(leaf.under(name)));
    }
}
