package weft.parts;

import static weft.hdl.Ops.mux;

import org.apiguardian.api.API;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Grants one requester at a time, in rotation: the first one above the last winner that was served.

        Timing: the grant follows the request within the cycle. The rotation moves on only when a grant is accepted, so a winner \
        that loses in a later stage keeps its place.""")
public final class RoundRobinArbiter extends Component<RoundRobinArbiter.Params> implements Arbiter {
    public record Params(int requesters) {}

    @Doc("One bit for each requester.")
    public final UInt request = input(UInt.bits(params.requesters()));

    @Doc("Set when the winner is served in this cycle.")
    public final Bool accept = input(Bool.TYPE);

    @Doc("The winner, one-hot, or zero when nobody requests.")
    public final UInt grant = output(UInt.bits(params.requesters()));

    /** Set for every requester above the last accepted winner. */
    private final UInt favoured = reg(UInt.bits(params.requesters()), 0);

    public RoundRobinArbiter(int requesters) {
        super(new Params(requesters));
    }

    @Override
    protected void build() {
        UInt ahead = request.and(favoured).named("ahead");
        // The winner among the favoured and the winner among all are found side by side.
        UInt aboveAhead = FixedPriorityArbiter.aboveLowest(ahead).named("aboveAhead");
        UInt aboveAny = FixedPriorityArbiter.aboveLowest(request).named("aboveAny");
        Bool wraps = ahead.any().not().named("wraps");
        grant.set(mux(wraps, request.and(aboveAny.not()), ahead.and(aboveAhead.not())));
        when(accept.and(request.any()), () -> favoured.setNext(mux(wraps, aboveAny, aboveAhead)));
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

    /** For proofs: the register with a bit for each requester above the last accepted winner. */
    @API(status = API.Status.INTERNAL)
    public UInt favoured() {
        return favoured;
    }
}
