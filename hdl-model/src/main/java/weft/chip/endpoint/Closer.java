package weft.chip.endpoint;

import static weft.hdl.Ops.mux;

import java.util.Optional;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;

@Doc("""
        Ends a packet whose last beat will never come. It adds a last beat that keeps no byte, and is marked as truncated.
        Timing: beats pass within the cycle. The added beat is offered in the cycle after it was asked for.""")
final class Closer extends Component<Skipper.Params> {
    @Doc("The packets.")
    final ReadyValid<Parcel> in = input(ReadyValid.of(params.parcel()));

    @Doc("Set to end the packet that is under way, if there is one. No beat may be on offer in that cycle.")
    final Bool close = input(Bool.TYPE);

    @Doc("The packets, each with its last beat.")
    final ReadyValid<Parcel> out = output(ReadyValid.of(params.parcel()));

    @Doc("Set from a packet's first beat until its last has left.")
    final Bool midPacket = output(Bool.TYPE);

    private final Bool open = reg(Bool.TYPE, false);
    private final Bool closing = reg(Bool.TYPE, false);
    private final UInt peer = regNoReset(UInt.bits(in.data().peer().width()));

    Closer(Type<Parcel> parcel) {
        super(new Skipper.Params(parcel));
    }

    @Override
    protected void build() {
        Parcel.Content empty = params.parcel().zero().content();
        Parcel ending = new Parcel(
                Bool.TRUE, peer, new Parcel.Content(Optional.of(Bool.TRUE), empty.user(), empty.keep(), empty.data()));
        out.valid().set(closing.or(in.valid()));
        out.data().set(mux(closing, ending, in.data()));
        in.ready().set(closing.not().and(out.ready()));
        midPacket.set(open);

        when(out.fire(), () -> open.setNext(out.data().last().not()));
        when(in.fire(), () -> peer.setNext(in.data().peer()));
        closing.setNext(mux(closing, out.ready().not(), close.and(open)));
    }
}
