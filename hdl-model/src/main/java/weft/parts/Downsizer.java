package weft.parts;

import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.selectOneHot;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;

@Doc("""
        Cuts wide beats into narrow ones, the lowest lanes first. A narrow beat in which no lane is kept is left out, so a packet \
        that ends part-way through a wide beat ends with its last kept lane. A wide beat that keeps no lane at all is dropped, \
        unless it ends its packet: then it becomes one empty beat.

        Timing: a narrow beat is offered within the cycle, and one can pass in every cycle. A wide beat is taken together with its \
        last narrow beat. So a signal that is constant over a packet, such as TDEST, can be wired past this module.""")
public final class Downsizer extends Component<Downsizer.Params> {
    public record Params(int laneBits, int inLanes, int outLanes) {
        public Params {
            Sizes.requireMultiple("inLanes", inLanes, "outLanes", outLanes);
        }
    }

    @Doc("The wide beats. Keep has one bit for each lane that is part of the packet.")
    public final ReadyValid<Beat> in = input(ReadyValid.of(Beat.of(params.laneBits(), params.inLanes())));

    @Doc("The narrow beats.")
    public final ReadyValid<Beat> out = output(ReadyValid.of(Beat.of(params.laneBits(), params.outLanes())));

    /** A bit for each piece of the wide beat that has left. */
    private final UInt sent = reg(UInt.bits(params.inLanes() / params.outLanes()), 0);

    public Downsizer(int laneBits, int inLanes, int outLanes) {
        super(new Params(laneBits, inLanes, outLanes));
    }

    @Override
    protected void build() {
        List<Piece> pieces = Piece.split(in.data(), sent.width());
        UInt occupied = UInt.fromBits(
                        pieces.stream().map(piece -> piece.keep().any()).toList())
                .named("occupied");
        UInt pending = occupied.and(sent.not()).named("pending");
        UInt current = lowestOne(pending).named("current");
        Bool finishing = pending.eq(current).named("finishing");
        Bool dropping = pending.eq(0).and(in.data().last().not()).named("dropping");

        Piece piece = selectOneHot(current, pieces);
        out.valid().set(in.valid().and(dropping.not()));
        out.data().set(new Beat(in.data().last().and(finishing), piece.keep(), piece.data()));
        in.ready().set(dropping.or(finishing.and(out.ready())));
        when(out.fire().named("pieceTaken"), () -> sent.setNext(mux(finishing, 0, sent.or(current))));
    }
}
