package weft.chip.router;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Type;
import weft.hdl.Valid;

@Doc("""
        Keeps in registers what allocation needs of the first two flits of a virtual channel, so that no decision waits for the \
        read of a memory. It refills them from the channel's memories, or from an arriving flit that has none ahead of it there.

        Timing: the outputs depend on registers alone, and are up to date in the cycle after a flit arrives or leaves.""")
final class Lookahead extends Component<Lookahead.Params> {
    record Params(Type<VirtualChannel.Tag> tag, Type<VirtualChannel.Turn> turn) {}

    @Doc("The tag of an arriving flit.")
    final Valid<VirtualChannel.Tag> push = input(Valid.of(params.tag()));

    @Doc("Set when the front flit leaves.")
    final Bool pop = input(Bool.TYPE);

    @Doc("Set while the channel holds a flit.")
    final Bool occupied = input(Bool.TYPE);

    @Doc(
            "Set unless the slot of the third flit is the next to be written. It matters only while there is a second flit.")
    final Bool thirdWritten = input(Bool.TYPE);

    @Doc("From the memories: the turn of the second flit, if that is a head.")
    final VirtualChannel.Turn secondTurn = input(params.turn());

    @Doc("From the memories: whether the third flit is a tail.")
    final Bool thirdIsTail = input(Bool.TYPE);

    @Doc("The turn of the packet at the front.")
    final VirtualChannel.Turn turn = output(params.turn());

    @Doc("Set if the front flit is a tail.")
    final Bool tail = output(Bool.TYPE);

    @Doc("Set while the channel holds two flits or more.")
    final Bool crowded = output(Bool.TYPE);

    @Doc("Whether the next flit of the front packet has arrived, and whether that is its tail.")
    final Follower follower = output(Follower.TYPE);

    private final VirtualChannel.Turn frontTurn = regNoReset(params.turn());
    private final Bool frontIsTail = regNoReset(Bool.TYPE);
    final Bool hasSecond = reg(Bool.TYPE, false);
    private final Bool secondIsTail = regNoReset(Bool.TYPE);

    Lookahead(Type<VirtualChannel.Tag> tag, Type<VirtualChannel.Turn> turn) {
        super(new Params(tag, turn));
    }

    @Override
    protected void build() {
        turn.set(frontTurn);
        tail.set(frontIsTail);
        crowded.set(hasSecond);
        follower.set(new Follower(hasSecond.and(frontIsTail.not()), secondIsTail));

        VirtualChannel.Tag arriving = push.data();
        Bool headArrives = push.valid().and(arriving.head()).named("headArrives");
        Bool hasThird = hasSecond.and(thirdWritten).named("hasThird");
        when(pop.and(hasSecond), () -> {
                    frontIsTail.setNext(secondIsTail);
                    when(frontIsTail, () -> frontTurn.setNext(secondTurn));
                    hasSecond.setNext(hasThird.or(push.valid()));
                    when(hasThird, () -> secondIsTail.setNext(thirdIsTail))
                            .elseWhen(push.valid(), () -> secondIsTail.setNext(arriving.tail()));
                })
                .elseWhen(push.valid().and(pop.or(occupied.not())), () -> {
                    frontIsTail.setNext(arriving.tail());
                    when(headArrives, () -> frontTurn.setNext(arriving.turn()));
                })
                .elseWhen(push.valid().and(hasSecond.not()), () -> {
                    hasSecond.setNext(true);
                    secondIsTail.setNext(arriving.tail());
                });
    }
}
