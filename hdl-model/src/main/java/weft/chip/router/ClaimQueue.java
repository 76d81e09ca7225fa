package weft.chip.router;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.parts.RoundRobinArbiter;

/**
 * Makes inputs take turns at one pool of an output's virtual channels. The switch arbiter alone cannot: a head competes
 * there only in the cycles in which a channel is free, and could lose in every one of them.
 *
 * <p>Timing: while no input waits, any may claim at once. From the next cycle on, the pool is kept for one waiting input
 * until that has claimed. {@code allowed} depends on state alone.
 */
final class ClaimQueue extends Component<ClaimQueue.Params> {
    record Params(int inputs) {}

    final UInt waiting = input(UInt.bits(params.inputs()));
    /** One-hot: the input that claims a channel in this cycle. */
    final UInt served = input(UInt.bits(params.inputs()));

    final UInt allowed = output(UInt.bits(params.inputs()));

    private final RoundRobinArbiter arbiter = instance(new RoundRobinArbiter(params.inputs()));
    /** One-hot: the input whose turn it is; zero if nobody's. */
    private final UInt turn = reg(UInt.bits(params.inputs()), 0);

    private final Bool moveOn = waiting.any().and(turn.any().not().or(served.any()));

    ClaimQueue(int inputs) {
        super(new Params(inputs));
    }

    @Override
    protected void build() {
        allowed.set(mux(turn.any(), turn, UInt.constant(0, params.inputs()).not()));
        arbiter.request.set(waiting.and(turn.not()));
        arbiter.accept.set(moveOn);
        when(moveOn, () -> turn.setNext(arbiter.grant.and(served.not())));
    }
}
