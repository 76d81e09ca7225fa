package weft.chip.endpoint;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.Type;

@Doc("""
        Throws packets away. Once it has been told to skip, it discards every beat up to and including the next last one.
        Timing: it acts within the cycle, and discards a beat a cycle.""")
final class Skipper extends Component<Skipper.Params> {
    record Params(Type<Parcel> parcel) {}

    @Doc("The packets.")
    final ReadyValid<Parcel> in = input(ReadyValid.of(params.parcel()));

    @Doc("Set to discard the packet that is under way, or else the one that is on offer.")
    final Bool skip = input(Bool.TYPE);

    @Doc("The beats that are not discarded.")
    final ReadyValid<Parcel> out = output(ReadyValid.of(params.parcel()));

    @Doc("Set from a packet's first beat until its last has come in.")
    final Bool midPacket = output(Bool.TYPE);

    @Doc("Set in the first cycle in which a packet is discarded.")
    final Bool struck = output(Bool.TYPE);

    private final Bool open = reg(Bool.TYPE, false);
    private final Bool doomed = reg(Bool.TYPE, false);
    private final Bool skipping = skip.or(doomed);

    Skipper(Type<Parcel> parcel) {
        super(new Params(parcel));
    }

    @Override
    protected void build() {
        out.valid().set(in.valid().and(skipping.not()));
        out.data().set(in.data());
        in.ready().set(skipping.or(out.ready()));
        midPacket.set(open);
        struck.set(skip.and(doomed.not()).and(open.or(in.valid())));

        Bool staysOpen = mux(in.fire(), in.data().last().not(), open).named("staysOpen");
        open.setNext(staysOpen);
        doomed.setNext(staysOpen.and(skipping));
    }
}
