package weft.chip.pipeline;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;
import weft.parts.Arbiter;
import weft.parts.FixedPriorityArbiter;
import weft.parts.RoundRobinArbiter;

/** It can replace a {@link RoundRobinArbiter} or a {@link FixedPriorityArbiter}, whose grants it gives. */
@Doc("""
        Grants one requester at a time: the lowest-numbered one, or if it rotates, the first one above the last winner that was \
        served. It looks at all requesters side by side, without a carry chain, which takes more logic but less time.

        Timing: the grant follows the request within the cycle. The rotation moves on only when a grant is accepted.""")
public final class ParallelArbiter extends Component<ParallelArbiter.Params> implements Arbiter {
    public record Params(int requesters, boolean rotates) {}

    @Doc("One bit for each requester.")
    public final UInt request = input(UInt.bits(params.requesters()));

    @Doc("Set when the winner is served in this cycle.")
    public final Bool accept = input(Bool.TYPE);

    @Doc("The winner, one-hot, or zero when nobody requests.")
    public final UInt grant = output(UInt.bits(params.requesters()));

    /** Set for every requester above the last accepted winner. It stays zero unless the arbiter rotates. */
    private final UInt favoured = reg(UInt.bits(params.requesters()), 0);

    public ParallelArbiter(int requesters, boolean rotates) {
        super(new Params(requesters, rotates));
    }

    @Override
    protected void build() {
        UInt ahead = request.and(favoured).named("ahead");
        UInt aboveAhead = aboveLowest(ahead).named("aboveAhead");
        UInt aboveAny = aboveLowest(request).named("aboveAny");
        Bool wraps = ahead.any().not().named("wraps");
        grant.set(mux(wraps, request.and(aboveAny.not()), ahead.and(aboveAhead.not())));
        when(
                accept.and(request.any()).and(Bool.constant(params.rotates())),
                () -> favoured.setNext(mux(wraps, aboveAny, aboveAhead)));
    }

    /** Ones in all places above the lowest set bit. */
    private static UInt aboveLowest(UInt bits) {
        UInt above = bits.shiftLeft(1);
        for (int reach = 1; reach < bits.width() - 1; reach *= 2) {
            above = above.or(above.shiftLeft(reach));
        }
        return above;
    }

    @Override
    public UInt request() {
        return request;
    }

    @Override
    public Bool accept() {
        return accept;
    }

    @Override
    public UInt grant() {
        return grant;
    }

    public boolean rotates() {
        return params.rotates();
    }

    /** For proofs: the register with a bit for each requester above the last accepted winner. */
    public UInt favoured() {
        return favoured;
    }
}
