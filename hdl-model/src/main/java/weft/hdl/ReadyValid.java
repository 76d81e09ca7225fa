package weft.hdl;

import com.google.errorprone.annotations.CheckReturnValue;
import org.apiguardian.api.API;

/**
 * A stream. A transfer happens in a cycle with both {@code valid} and {@code ready}. Once raised, {@code valid} and
 * {@code data} hold until then. {@code ready} may depend on {@code valid} within the cycle, but not the reverse.
 */
@CheckReturnValue
public record ReadyValid<T extends Data<T>>(Bool valid, Bool ready, T data) implements Interface<ReadyValid<T>> {
    public static <T extends Data<T>> Type<ReadyValid<T>> of(Type<? extends T> data) {
        return Type.ofRecord(f -> new ReadyValid<>(f.bool(), f.reversed(Bool.TYPE), f.of(data)));
    }

    /** Whether a transfer happens in this cycle. */
    public Bool fire() {
        return valid.and(ready);
    }

    /** Drives an AXI4-Stream whose beats are this stream's data. */
    public void connectTo(AxiStream<T> sink) {
        connectTo(new ReadyValid<>(sink.valid(), sink.ready(), sink.beat()));
    }

    /** The same handshake around other data. */
    @API(status = API.Status.INTERNAL)
    public <U extends Data<U>> ReadyValid<U> carrying(U other) {
        return new ReadyValid<>(valid, ready, other);
    }

    /** Drives a stream that cannot be stalled, so this one is always ready. */
    @API(status = API.Status.INTERNAL)
    public void drainInto(Valid<T> sink) {
        ready.set(true);
        sink.valid().set(valid);
        sink.data().set(data);
    }
}
