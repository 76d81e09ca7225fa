package weft.chip.nic;

import weft.hdl.Component;
import weft.hdl.UInt;

/** Delays the events by a cycle, which keeps them off the critical path. A number is loaded only with its flag. */
final class EventRegister extends Component<Formats> {

    final Events in = input(Events.of(params));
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
