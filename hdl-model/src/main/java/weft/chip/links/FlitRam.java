package weft.chip.links;

import java.util.Optional;
import weft.chip.Flit;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.parts.BlockRam;
import weft.parts.Ram;

/**
 * The slots of an input's buffer, in either kind of RAM.
 *
 * <p>Timing: a slot is on {@code word} in the cycle after its read, and only then. It must not be written in the cycle of its
 * read.
 */
public final class FlitRam extends Component<FlitRam.Params> {

    public record Params(Type<Flit.Header> header, int payloadBits, int slots, Ram ram) {}

    /** The header means something only on a head. */
    public record Word(Flit.Header header, UInt payload) implements Bundle<Word> {}

    /** Only heads write {@code headers}, so the twin does not route the other flits. */
    private record LutRam(Memory<Flit.Header> headers, Memory<UInt> payloads, UInt leaving) {}

    private final Type<UInt> slot = UInt.below(params.slots());
    private final Type<Word> contents =
            Type.ofRecord(f -> new Word(f.of(params.header()), f.bits(params.payloadBits())));

    public final Valid<UInt> write = input(Valid.of(slot));
    public final Bool head = input(Bool.TYPE);
    public final Word written = input(contents);
    public final Valid<UInt> read = input(Valid.of(slot));
    public final Word word = output(contents);

    private final Optional<LutRam> lut = params.ram() == Ram.LUT
            ? Optional.of(new LutRam(
                    memory(params.header(), params.slots()),
                    memory(UInt.bits(params.payloadBits()), params.slots()),
                    regNoReset(slot)))
            : Optional.empty();
    private final Optional<BlockRam<Word>> block = params.ram() == Ram.BLOCK
            ? Optional.of(instance(new BlockRam<>(contents, params.slots())))
            : Optional.empty();

    public FlitRam(Type<Flit.Header> header, int payloadBits, int slots, Ram ram) {
        super(new Params(header, payloadBits, slots, ram));
    }

    @Override
    protected void build() {
        lut.ifPresent(ram -> {
            when(write.valid(), () -> {
                ram.payloads().write(write.data(), written.payload());
                when(head, () -> ram.headers().write(write.data(), written.header()));
            });
            when(read.valid(), () -> ram.leaving().setNext(read.data()));
            word.set(new Word(ram.headers().read(ram.leaving()), ram.payloads().read(ram.leaving())));
        });
        block.ifPresent(ram -> {
            write.connectTo(ram.write);
            ram.written.set(written);
            read.connectTo(ram.read);
            word.set(ram.word);
        });
    }
}
