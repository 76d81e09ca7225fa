package weft.parts;

import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.mux;

import org.apiguardian.api.API;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;

/** Grants one requester at a time, in rotation. */
public final class RoundRobinArbiter extends Component<RoundRobinArbiter.Params> implements Arbiter {
    public record Params(int requesters) {}

    public final UInt request = input(UInt.bits(params.requesters()));
    public final Bool accept = input(Bool.TYPE);
    public final UInt grant = output(UInt.bits(params.requesters()));

    /** Set for every requester above the last accepted winner. */
    private final UInt favoured = reg(UInt.bits(params.requesters()), 0);

    public RoundRobinArbiter(int requesters) {
        super(new Params(requesters));
    }

    @Override
    protected void build() {
        UInt ahead = request.and(favoured).named("ahead");
        UInt candidates = mux(ahead.any(), ahead, request).named("candidates");
        grant.set(lowestOne(candidates));

        when(
                accept.and(request.any()),
                () -> favoured.setNext(grant.or(grant.minus(1)).not()));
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
