package example;

import static weft.hdl.Ops.countOnes;
import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Takes turns, but lets each winner keep its grant for a burst of cycles, as long as it still requests.

        Timing: the grant follows the request within the cycle.""")
public final class BurstArbiter extends Component<BurstArbiter.Params> {
    public record Params(int requesters, int burst) {}

    @Doc("One bit for each requester.")
    public final UInt request = input(UInt.bits(params.requesters()));

    @Doc("The winner, one-hot, or zero when nobody requests.")
    public final UInt grant = output(UInt.bits(params.requesters()));

    private final UInt owner = reg(UInt.bits(params.requesters()), 0);
    private final UInt cyclesLeft = reg(UInt.below(params.burst()), 0);

    private final Bool keeping = request.and(owner).any().and(cyclesLeft.any());
    private final UInt above = request.and(owner.or(owner.minus(1)).not());

    public BurstArbiter(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        grant.set(mux(keeping, owner, lowestOne(mux(above.any(), above, request))));
        when(request.any(), () -> {
            owner.setNext(grant);
            cyclesLeft.setNext(mux(keeping, cyclesLeft.minus(1), params.burst() - 1));
        });
        check(countOnes(grant).le(1), "the grant {} is not one-hot", grant);
    }
}
