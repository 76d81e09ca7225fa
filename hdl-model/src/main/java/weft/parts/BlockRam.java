package weft.parts;

import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.SyncMemory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;

/**
 * A block RAM with one write port and one read port.
 *
 * <p>Timing: {@code word} comes in the cycle after its read, and holds until the next. A read of the address that is being
 * written is ignored. FPGAs disagree on that case, and synthesis would otherwise add a register and a multiplexer for each bit.
 */
public final class BlockRam<T extends Data<T>> extends Component<BlockRam.Params<T>> {
    public record Params<T extends Data<T>>(Type<T> word, int depth) {}

    public final Valid<UInt> write = input(Valid.of(UInt.below(params.depth())));
    public final T written = input(params.word());
    public final Valid<UInt> read = input(Valid.of(UInt.below(params.depth())));
    public final T word = output(params.word());

    private final SyncMemory<T> words =
            syncMemory(params.word(), params.depth()).inBlockRam();

    public BlockRam(Type<T> word, int depth) {
        super(new Params<>(word, depth));
    }

    @Override
    protected void build() {
        when(write.valid(), () -> words.write(write.data(), written));
        word.set(words.readNextCycle(
                read.data(),
                read.valid().and(write.valid().and(write.data().eq(read.data())).not())));
    }
}
