package weft.chip.reliable;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.pack;

import java.util.Optional;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Beat;
import weft.parts.Crc;
import weft.parts.Downsizer;
import weft.parts.SkidBuffer;

@Doc("""
        Appends a CRC-32C to each frame, and cuts the two into words, the lowest bits first.
        Timing: a frame that fits one word is offered in the cycle after it was taken. The words of a longer frame follow one cycle \
        later, one a cycle. The outputs come from registers.""")
final class Framer extends Component<LinkParams> {
    private final int words = params.wordsPerFrame();
    private final Type<UInt> word = UInt.bits(params.wordBits());

    @Doc("The frames.")
    final ReadyValid<Frame> in = input(ReadyValid.of(Frame.of(params)));

    @Doc("Their words.")
    final ReadyValid<UInt> out = output(ReadyValid.of(word));

    private final Crc crc = instance(new Crc(LinkParams.CRC, Frame.of(params).width(), 1));
    private final UInt frame = regNoReset(UInt.bits(Frame.of(params).width()));
    private final Optional<Downsizer> slicer =
            words > 1 ? Optional.of(instance(new Downsizer(params.wordBits(), words, 1))) : Optional.empty();
    private final Optional<SkidBuffer<UInt>> exit = slicer.map(sliced -> instance(new SkidBuffer<>(word)));

    Framer(LinkParams params) {
        super(params);
    }

    @Override
    protected void build() {
        in.carrying(Beat.whole(Bool.TRUE, pack(in.data()), 1)).connectTo(crc.in);
        when(in.fire(), () -> frame.setNext(pack(in.data())));
        UInt sealed =
                concat(crc.out.data(), frame).extend(words * params.wordBits()).named("sealed");
        if (slicer.isEmpty()) {
            crc.out.carrying(sealed).connectTo(out);
            return;
        }
        ReadyValid<Beat> slices = slicer.get().out;
        crc.out.carrying(Beat.whole(Bool.TRUE, sealed, words)).connectTo(slicer.get().in);
        slices.carrying(slices.data().data()).connectTo(exit.orElseThrow().in);
        exit.orElseThrow().out.connectTo(out);
    }
}
