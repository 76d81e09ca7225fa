package weft.parts;

import static weft.hdl.Ops.lowestOne;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;

/** Grants the lowest-numbered requester, however long the others have waited. */
public final class FixedPriorityArbiter extends Component<FixedPriorityArbiter.Params> implements Arbiter {
    public record Params(int requesters) {}

    public final UInt request = input(UInt.bits(params.requesters()));
    public final Bool accept = input(Bool.TYPE);
    public final UInt grant = output(UInt.bits(params.requesters()));

    public FixedPriorityArbiter(int requesters) {
        super(new Params(requesters));
    }

    @Override
    protected void build() {
        grant.set(lowestOne(request));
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
}
