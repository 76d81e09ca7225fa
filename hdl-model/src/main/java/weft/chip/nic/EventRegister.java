package weft.chip.nic;

import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Registers the NIC's events, which keeps them off the critical path. A node's or a buffer's number is loaded only \
        together with its flag.

        Timing: an event appears one cycle after it happened.""")
final class EventRegister extends Component<Formats> {

    @Doc("The events of this cycle.")
    final Events in = input(Events.of(params));

    @Doc("The events of the previous cycle.")
    final Events out = output(Events.of(params));

    private final Events.Flags flags = reg(Events.Flags.TYPE, Events.Flags.TYPE.zero());
    private final UInt heardFrom = regNoReset(params.node());
    private final UInt grantedTo = regNoReset(params.node());
    private final UInt grantedBuffer = regNoReset(params.buffer());
    private final UInt postedBuffer = regNoReset(params.buffer());

    EventRegister(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        flags.setNext(in.flags());
        when(in.flags().heard(), () -> heardFrom.setNext(in.heardFrom()));
        when(in.flags().posted(), () -> postedBuffer.setNext(in.postedBuffer()));
        when(in.flags().granted(), () -> {
            grantedTo.setNext(in.grantedTo());
            grantedBuffer.setNext(in.grantedBuffer());
        });
        out.set(new Events(flags, heardFrom, grantedTo, grantedBuffer, postedBuffer));
    }
}
