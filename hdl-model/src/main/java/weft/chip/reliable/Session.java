package weft.chip.reliable;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.EnumSignal;
import weft.hdl.UInt;
import weft.hdl.Valid;

@Doc("""
        Brings a reliable link up, and watches it. An end greets the other until it is heard, and runs once it knows that both \
        have heard each other. A greeting after that means that the other end has been reset. If no flit has crossed yet, the two \
        meet again. Otherwise flits and credits are lost for good, and this end stops until it is reset too.
        Timing: after a reset, it ignores the other end for longer than a round trip, so that no answer from before the reset counts.""")
final class Session extends Component<LinkParams> {
    /** The polls in a row that must go unanswered for the link to count as down. */
    static final int SILENCES = 3;

    @Doc("The phase in each status that arrives.")
    final Valid<EnumSignal<Frame.Phase>> heard = input(Valid.of(EnumSignal.of(Frame.Phase.class)));

    @Doc("Set while the other end owes this one credits.")
    final Bool owed = input(Bool.TYPE);

    @Doc("Set in each cycle in which a flit is sent or accepted.")
    final Bool carrying = input(Bool.TYPE);

    @Doc("How far this end has come.")
    final EnumSignal<Frame.Phase> phase = output(EnumSignal.of(Frame.Phase.class));

    @Doc("Set for one cycle when it is time to ask for the other end's status.")
    final Bool poll = output(Bool.TYPE);

    @Doc("Set while this end runs, unless the other has stopped answering.")
    final Bool up = output(Bool.TYPE);

    private final EnumSignal<Frame.Phase> state = reg(Frame.Phase.HELLO);
    private final Bool deaf = reg(Bool.TYPE, true);
    private final Bool used = reg(Bool.TYPE, false);
    private final UInt waited = reg(UInt.below(params.patience()), 0);
    private final UInt silences = reg(UInt.upTo(SILENCES), 0);

    private final Bool hearing = heard.valid().and(deaf.not());
    private final Bool greeted = heard.data().is(Frame.Phase.HELLO);
    private final Bool waiting = deaf.or(owed.and(state.is(Frame.Phase.RUNNING)));
    private final Bool expired = waiting.and(waited.all());

    Session(LinkParams params) {
        super(params);
    }

    @Override
    protected void build() {
        phase.set(state);
        poll.set(expired.and(deaf.not()));
        up.set(state.is(Frame.Phase.RUNNING).and(silences.ne(SILENCES)));

        waited.setNext(mux(waiting.and(hearing.not()), waited.plus(1), 0));
        when(hearing, () -> silences.setNext(0)).elseWhen(expired, () -> {
            when(silences.eq(SILENCES), () -> deaf.setNext(false)).otherwise(() -> silences.setNext(silences.plus(1)));
        });
        when(carrying, () -> used.setNext(true));
        when(
                hearing,
                () -> switchOn(state)
                        .is(
                                Frame.Phase.HELLO,
                                () -> when(
                                        heard.data().is(Frame.Phase.RUNNING).not(),
                                        () -> state.setNext(Frame.Phase.HEARD)))
                        .is(Frame.Phase.HEARD, () -> when(greeted.not(), () -> state.setNext(Frame.Phase.RUNNING)))
                        .is(Frame.Phase.RUNNING, () -> when(greeted, this::lose))
                        .otherwise(() -> {}));
    }

    private void lose() {
        when(used.or(carrying), () -> state.setNext(Frame.Phase.FAILED))
                .otherwise(() -> state.setNext(Frame.Phase.HEARD));
    }
}
