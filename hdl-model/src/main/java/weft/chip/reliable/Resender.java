package weft.chip.reliable;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.SyncMemory;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.parts.Ram;

@Doc("""
        Numbers a chip's flits, and keeps each one until its slot is needed again. When the other end asks for a new round, it goes \
        back to the flit that the other end expects. The memory has a slot for every credit that the chip has, and a flit's credit \
        returns only after the flit has arrived, so no flit is overwritten while it may still be needed.
        Timing: a flit is offered two cycles after it came, and one can pass in every cycle.""")
final class Resender extends Component<LinkParams> {
    @Doc("The chip's flits.")
    final Valid<Frame.Cargo> in = input(Valid.of(Frame.Cargo.of(params)));

    @Doc("The flit to send next. It is withdrawn if the other end asks for an earlier one.")
    final Valid<Frame.Cargo> next = output(Valid.of(Frame.Cargo.of(params)));

    @Doc("Set when that flit is sent.")
    final Bool sent = input(Bool.TYPE);

    @Doc("The position of that flit, whether or not it has come yet.")
    final Frame.Position position = output(Frame.Position.of(params));

    @Doc("The position that the other end expects, from each status that arrives.")
    final Valid<Frame.Position> expected = input(Valid.of(Frame.Position.of(params)));

    @Doc("Set in the cycle after a flit has been sent again.")
    final Bool resent = output(Bool.TYPE);

    private final SyncMemory<Frame.Cargo> flits = inChosenRam(syncMemory(Frame.Cargo.of(params), params.window()));
    private final UInt written = reg(params.sequence(), 0);
    private final Frame.Position at =
            reg(Frame.Position.of(params), Frame.Position.of(params).zero());

    /** The number of the first flit that has never been sent. */
    private final UInt fresh = reg(params.sequence(), 0);

    private final Bool loaded = reg(Bool.TYPE, false);
    private final Bool repeated = reg(Bool.TYPE, false);

    private final UInt following = at.sequence().plus(loaded);
    private final Bool fetching = loaded.not().or(sent).and(following.ne(written));

    Resender(LinkParams params) {
        super(params);
    }

    private SyncMemory<Frame.Cargo> inChosenRam(SyncMemory<Frame.Cargo> memory) {
        return params.ram() == Ram.BLOCK ? memory.inBlockRam() : memory;
    }

    @Override
    protected void build() {
        when(in.valid(), () -> {
            flits.write(slotOf(written), in.data());
            written.setNext(written.plus(1));
        });
        next.valid().set(loaded);
        next.data().set(flits.readNextCycle(slotOf(following), fetching));
        position.set(at);
        resent.set(repeated);

        Bool isFresh = at.sequence().eq(fresh).named("isFresh");
        repeated.setNext(sent.and(isFresh.not()));
        when(sent.and(isFresh), () -> fresh.setNext(fresh.plus(1)));
        when(expected.valid().and(expected.data().round().xor(at.round())).named("goingBack"), () -> {
                    at.setNext(expected.data());
                    loaded.setNext(false);
                })
                .otherwise(() -> {
                    when(sent, () -> at.sequence().setNext(following));
                    loaded.setNext(fetching.or(loaded.and(sent.not())));
                });
    }

    private UInt slotOf(UInt sequence) {
        return sequence.truncate(UInt.below(params.window()).width());
    }
}
