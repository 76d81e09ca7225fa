package weft.parts;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Grants the lowest-numbered requester, however long the others have waited.

        Timing: the grant follows the request within the cycle. The arbiter has no state.""")
public final class FixedPriorityArbiter extends Component<FixedPriorityArbiter.Params> implements Arbiter {
    public record Params(int requesters) {}

    @Doc("One bit for each requester.")
    public final UInt request = input(UInt.bits(params.requesters()));

    @Doc("Unused, since the priorities never move. It is here so that all arbiters have the same ports.")
    public final Bool accept = input(Bool.TYPE);

    @Doc("The winner, one-hot, or zero when nobody requests.")
    public final UInt grant = output(UInt.bits(params.requesters()));

    public FixedPriorityArbiter(int requesters) {
        super(new Params(requesters));
    }

    @Override
    protected void build() {
        grant.set(request.and(aboveLowest(request).not()));
    }

    /** Ones in all places above the lowest set bit. A subtraction gives the same, but synthesis puts that on a slow carry chain. */
    static UInt aboveLowest(UInt bits) {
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
}
