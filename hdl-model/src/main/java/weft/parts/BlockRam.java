package weft.parts;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.SyncMemory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;

@Doc("""
        A block RAM with one write port and one read port.

        Timing: a word appears in the cycle after its read, and holds until the next read. A read of the address that is being \
        written is ignored. FPGAs disagree on that case, and synthesis would otherwise add a register and a multiplexer for each \
        bit.""")
public final class BlockRam<T extends Data<T>> extends Component<BlockRam.Params<T>> {
    public record Params<T extends Data<T>>(Type<T> word, int depth) {}

    @Doc("The write port: valid is the write enable, and data is the address.")
    public final Valid<UInt> write = input(Valid.of(UInt.below(params.depth())));

    @Doc("The word to write.")
    public final T written = input(params.word());

    @Doc("The read port: valid is the read enable, and data is the address.")
    public final Valid<UInt> read = input(Valid.of(UInt.below(params.depth())));

    @Doc("The word that was read last.")
    public final T word = output(params.word());

    private final SyncMemory<T> words =
            syncMemory(params.word(), params.depth()).inBlockRam();

    public BlockRam(Type<? extends T> word, int depth) {
        super(new Params<T>(Type.exactly(word), depth));
    }

    @Override
    protected void build() {
        when(write.valid(), () -> words.write(write.data(), written));
        Bool collision = write.valid().and(write.data().eq(read.data())).named("collision");
        word.set(words.readNextCycle(
                read.data(), read.valid().and(collision.not()).named("readEnable")));
    }
}
