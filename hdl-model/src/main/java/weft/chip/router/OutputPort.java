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
import weft.hdl.Doc;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Arbiter;
import weft.parts.FixedPriorityArbiter;
import weft.parts.RoundRobinArbiter;

@Doc("""
        Gives one output to one of the inputs that can reach it, gives each head flit a virtual channel, and switches the \
        winner's flit onto the link.

        Timing: the grant and its channel follow the requests within the cycle. In the next cycle, the winner's flit passes from \
        its input to the link without a register.""")
final class OutputPort extends Component<OutputPort.Params> {
    record Params(int inputs, Type<Flit> flit, Downstream.Params downstream, RouterParams.Arbitration arbitration) {}

    private final int inputs = params.inputs();
    private final Pools pools = params.downstream().pools();

    private final boolean fair = params.arbitration() == RouterParams.Arbitration.ROUND_ROBIN;

    @Doc("For each pool of channels, one bit for each input at which a head waits for that pool.")
    final List<UInt> waiting = listOf(pools.count(), pool -> input(UInt.bits(inputs)));

    @Doc("One bit for each input that bids for this output.")
    final UInt request = input(UInt.bits(inputs));

    @Doc("Each input's bid: a head claims a channel from a pool, and any other flit uses its packet's channel.")
    final List<Bid> bids = listOf(inputs, input -> input(Bid.of(pools)));

    @Doc("From each input, the flit that it was granted in the previous cycle.")
    final List<Flit> flits = listOf(inputs, input -> input(params.flit()));

    @Doc("For each input, one bit for each channel that it may send on.")
    final List<UInt> room = listOf(inputs, input -> output(UInt.bits(pools.channels())));

    @Doc("For each input, one bit for each pool from which it may claim a channel.")
    final List<UInt> open = listOf(inputs, input -> output(UInt.bits(pools.count())));

    @Doc("The input that wins, one-hot, or zero when nobody bids.")
    final UInt grant = output(UInt.bits(inputs));

    @Doc("The channel that the winner's flit goes on.")
    final UInt vc = output(UInt.below(pools.channels()));

    @Doc("Flits to the link, and the credits that return on it.")
    final CreditLink link = output(CreditLink.of(params.flit(), pools.channels()));

    final Arbiter arbiter = fair ? instance(new RoundRobinArbiter(inputs)) : instance(new FixedPriorityArbiter(inputs));
    private final List<ClaimQueue> queues = listOf(fair ? pools.count() : 0, pool -> instance(new ClaimQueue(inputs)));
    final Downstream downstream = instance(new Downstream(params.downstream()));

    private final Bool crossing = reg(Bool.TYPE, false);
    private final UInt crossingFrom = regNoReset(UInt.below(inputs));
    private final UInt crossingVc = regNoReset(UInt.below(pools.channels()));

    /** While a packet streams through, all inputs but its own: they would lose, and can use the cycle elsewhere. */
    private final UInt barred = reg(UInt.bits(inputs), 0);

    private final Bool sending = request.any();
    private final Bid winner = mux(
            sending,
            selectOneHot(arbiter.grant(), bids).simplifiedFor(pools),
            Bid.of(pools).zero());

    OutputPort(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        allocate();
        makeOffers();
        switchFlit();
    }

    private void allocate() {
        arbiter.request().set(request);
        // Priority moves a packet at a time, which keeps the flits of a packet together.
        arbiter.accept().set(winner.tail());
        grant.set(mux(sending, arbiter.grant(), 0));
        barred.setNext(mux(sending.and(winner.tail().not()), grant.not(), 0));

        downstream.send.valid().set(sending);
        downstream.send.data().set(winner);
        downstream.credit.set(link.credit());
        vc.set(downstream.vc);

        for (int pool : range(queues.size())) {
            queues.get(pool).waiting.set(waiting.get(pool));
            queues.get(pool).taken.set(winner.head().and(downstream.open.bit(pool)));
            queues.get(pool).served.set(mux(winner.pool().eq(pool), grant, 0));
        }
    }

    /** An urgent input has its pool to itself; and while that has a channel free, only urgent inputs start packets. */
    private void makeOffers() {
        UInt urgentPools = UInt.fromBits(listOf(
                        pools.count(), pool -> fair ? queues.get(pool).urgent.any() : Bool.FALSE))
                .named("urgentPools");
        UInt forAll =
                mux(urgentPools.and(downstream.open).any(), 0, downstream.open).named("forAll");
        for (int input : range(inputs)) {
            UInt own = UInt.fromBits(
                    listOf(pools.count(), pool -> fair ? queues.get(pool).urgent.bit(input) : Bool.FALSE));
            open.get(input)
                    .set(mux(
                            barred.bit(input),
                            0,
                            mux(urgentPools.any(), forAll.or(own.and(downstream.open)), downstream.open)));
            room.get(input).set(mux(barred.bit(input), 0, downstream.room));
        }
    }

    private void switchFlit() {
        crossing.setNext(sending);
        when(sending, () -> {
            crossingFrom.setNext(oneHotIndex(grant));
            crossingVc.setNext(downstream.vc);
        });
        link.valid().set(crossing);
        link.vc().set(crossingVc);
        link.flit().set(select(crossingFrom, flits));
    }
}
