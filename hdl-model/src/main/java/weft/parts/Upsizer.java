package weft.parts;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;

@Doc("""
        Gathers narrow beats into wide ones, the first in the lowest lanes. Every lane brings its keep bit along. A packet's last \
        beat ends the wide beat early, and the lanes that remain have zero for their data and their keep bits. So two packets \
        never share a beat.

        Timing: one narrow beat can pass in every cycle. A wide beat is offered within the cycle in which its last narrow beat \
        is, and the two are taken together. So a signal that is constant over a packet, such as TDEST, can be wired past this \
        module.""")
public final class Upsizer extends Component<Upsizer.Params> {
    public record Params(int laneBits, int inLanes, int outLanes) {
        public Params {
            Sizes.requireMultiple("outLanes", outLanes, "inLanes", inLanes);
        }
    }

    private final int pieces = params.outLanes() / params.inLanes();

    @Doc("The narrow beats. Keep has one bit for each lane that is part of the packet.")
    public final ReadyValid<Beat> in = input(ReadyValid.of(Beat.of(params.laneBits(), params.inLanes())));

    @Doc("The wide beats.")
    public final ReadyValid<Beat> out = output(ReadyValid.of(Beat.of(params.laneBits(), params.outLanes())));

    private final Type<Piece> piece = Piece.of(params.laneBits(), params.inLanes());
    private final List<Piece> gathered = listOf(pieces - 1, place -> regNoReset(piece));

    /** The number of pieces that have been gathered, which is the place of the beat on offer. */
    private final UInt count = reg(UInt.below(pieces), 0);

    private final List<Bool> arrivingAt = listOf(pieces, place -> count.eq(place));
    private final Bool completing = in.data().last().or(arrivingAt.get(pieces - 1));

    public Upsizer(int laneBits, int inLanes, int outLanes) {
        super(new Params(laneBits, inLanes, outLanes));
    }

    @Override
    protected void build() {
        Piece arriving = new Piece(in.data().keep(), in.data().data());
        out.valid().set(in.valid().and(completing));
        out.data().set(Piece.joined(in.data().last(), listOf(pieces, place -> pieceAt(place, arriving))));
        in.ready().set(completing.not().or(out.ready()));

        when(in.fire().named("beatTaken"), () -> {
            count.setNext(mux(completing, 0, count.plus(1)));
            for (int place : range(gathered.size())) {
                when(arrivingAt.get(place), () -> gathered.get(place).setNext(arriving));
            }
        });
    }

    private Piece pieceAt(int place, Piece arriving) {
        Piece earlier = place < gathered.size()
                ? mux(count.gt(place).named("hasGathered" + place), gathered.get(place), piece.zero())
                : piece.zero();
        return mux(arrivingAt.get(place), arriving, earlier).named("piece" + place);
    }
}
