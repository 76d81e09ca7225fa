package weft.fabric.prototype;

import static weft.hdl.Ops.mux;

import weft.chip.Ejected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Takes the packets of one virtual network at a node, checks every bit of them, and times them.

        Timing: it is always ready. A packet is in the tally for one cycle, the second after its last beat.""")
final class Checker extends Component<Packets> {
    @Doc("This node's number.")
    final UInt node = input(params.node());

    @Doc("The time in cycles, which the generators stamp on their packets.")
    final UInt now = input(Packets.TIME);

    @Doc("The packets from the network.")
    final AxiStream<Ejected> in = input(params.ejected());

    @Doc("""
            The packet that has just ended: whether there is one, whether it was damaged, and its latency. Sent is always zero.""")
    final Tally tally = output(Tally.upTo(1));

    private final Bool arrived = reg(Bool.TYPE, false);
    private final Ejected beat = regNoReset(Ejected.of(params.nodes(), params.flitBits()));

    private final UInt index = reg(params.index(), 0);
    private final UInt heldTime = regNoReset(Packets.TIME);
    private final Bool spoilt = reg(Bool.TYPE, false);

    private final Bool received = reg(Bool.TYPE, false);
    private final Bool failed = reg(Bool.TYPE, false);
    private final UInt latency = reg(Packets.TIME, 0);

    private final UInt time = mux(index.eq(0), beat.data().truncate(Packets.TIME_BITS), heldTime);
    private final Bool wrong = spoilt.or(beat.data().ne(params.payload(time, beat.id(), node, index)))
            .or(beat.last().xor(index.eq(params.flits() - 1)));

    Checker(Packets packets) {
        super(packets);
    }

    @Override
    protected void build() {
        in.ready().set(true);
        arrived.setNext(in.valid());
        when(in.valid(), () -> beat.setNext(in.beat()));

        when(arrived, () -> {
            index.setNext(mux(beat.last(), 0, index.plus(1)));
            heldTime.setNext(time);
            spoilt.setNext(wrong.and(beat.last().not()));
        });
        Bool ending = arrived.and(beat.last()).named("ending");
        received.setNext(ending);
        failed.setNext(ending.and(wrong));
        // The beat came a cycle ago, and adding the complement subtracts one more than the time.
        latency.setNext(mux(ending, now.plus(time.not()), 0));

        tally.set(new Tally(
                UInt.constant(0, 1),
                received.asUInt(),
                failed.asUInt(),
                latency.extend(tally.latency().width()),
                latency));
    }
}
