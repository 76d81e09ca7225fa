package weft.chip.router;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.oneHotIndex;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.select;
import static weft.hdl.Ops.selectOneHot;

import java.util.List;
import weft.chip.CreditLink;
import weft.chip.Flit;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Arbiter;
import weft.parts.FixedPriorityArbiter;
import weft.parts.RoundRobinArbiter;

/**
 * Gives one output to one of the inputs that can reach it, gives a head its virtual channel, and switches the flit.
 *
 * <p>Timing: {@code grant} and {@code vc} follow {@code request} within the cycle. In the next, the winner's flit passes
 * from {@code flits} to {@code link}.
 */
final class OutputPort extends Component<OutputPort.Params> {
    record Params(int inputs, Type<Flit> flit, Downstream.Params downstream, RouterParams.Arbitration arbitration) {}

    private final int inputs = params.inputs();
    private final Pools pools = params.downstream().pools();
    private final boolean fair = params.arbitration() == RouterParams.Arbitration.ROUND_ROBIN;

    /** For each pool, a bit for each input at which a head waits for it. */
    final List<UInt> waiting = listOf(pools.count(), pool -> input(UInt.bits(inputs)));

    final UInt request = input(UInt.bits(inputs));
    final List<Bid> bids = listOf(inputs, input -> input(Bid.of(pools)));
    final List<Flit> flits = listOf(inputs, input -> input(params.flit()));

    /** A bit for each channel with a credit. */
    final UInt room = output(UInt.bits(pools.channels()));
    /** For each input, a bit for each pool from which it may claim a channel. */
    final List<UInt> open = listOf(inputs, input -> output(UInt.bits(pools.count())));

    final UInt grant = output(UInt.bits(inputs));
    final UInt vc = output(UInt.below(pools.channels()));
    final CreditLink link = output(CreditLink.of(params.flit(), pools.channels()));

    private final Arbiter arbiter =
            fair ? instance(new RoundRobinArbiter(inputs)) : instance(new FixedPriorityArbiter(inputs));
    private final List<ClaimQueue> queues = listOf(fair ? pools.count() : 0, pool -> instance(new ClaimQueue(inputs)));
    private final Downstream downstream = instance(new Downstream(params.downstream()));

    private final Bool crossing = reg(Bool.TYPE, false);
    private final UInt crossingFrom = regNoReset(UInt.below(inputs));
    private final UInt crossingVc = regNoReset(UInt.below(pools.channels()));

    private final Bool sending = request.any();

    OutputPort(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        Bid winner = selectOneHot(arbiter.grant(), bids).named("winner");
        arbiter.request().set(request);
        // Priority moves a packet at a time, which keeps the flits of a packet together.
        arbiter.accept().set(sending.and(winner.tail()));
        grant.set(mux(sending, arbiter.grant(), 0));

        downstream.send.valid().set(sending);
        downstream.send.data().set(winner);
        downstream.credit.set(link.credit());
        vc.set(downstream.vc);
        room.set(downstream.room);

        for (int pool : range(queues.size())) {
            queues.get(pool).waiting.set(waiting.get(pool));
            queues.get(pool)
                    .served
                    .set(mux(sending.and(winner.head()).and(winner.pool().eq(pool)), arbiter.grant(), 0));
        }
        for (int input : range(inputs)) {
            UInt turns = UInt.fromBits(listOf(
                    pools.count(), pool -> fair ? queues.get(pool).allowed.bit(input) : Bool.TRUE));
            open.get(input).set(downstream.open.and(turns));
        }

        crossing.setNext(sending);
        when(sending, () -> {
            crossingFrom.setNext(oneHotIndex(arbiter.grant()));
            crossingVc.setNext(downstream.vc);
        });
        link.valid().set(crossing);
        link.vc().set(crossingVc);
        link.flit().set(select(crossingFrom, flits));
    }
}
