package weft.chip.router;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.parts.RoundRobinArbiter;

/**
 * Keeps the heads that wait for one pool of an output from starving. The arbiters alone cannot: a head competes only in
 * cycles in which a channel, its output and its input are all free, and could miss every one of them.
 *
 * <p>The waiting inputs take turns. Others may go first, since holding them back costs throughput; but once that has
 * happened {@value #PATIENCE} times, the input whose turn it is becomes urgent. Timing: {@code urgent} depends on state alone.
 */
final class ClaimQueue extends Component<ClaimQueue.Params> {
    record Params(int inputs) {}

    private static final int PATIENCE = 3;

    final UInt waiting = input(UInt.bits(params.inputs()));
    /** One-hot: the input that claims a channel of this pool in this cycle. */
    final UInt served = input(UInt.bits(params.inputs()));
    /** Some head takes the output, although this pool has a channel free. */
    final Bool taken = input(Bool.TYPE);

    /** One-hot, or zero. */
    final UInt urgent = output(UInt.bits(params.inputs()));

    private final RoundRobinArbiter arbiter = instance(new RoundRobinArbiter(params.inputs()));
    /** One-hot: the input whose turn it is; zero if nobody's. */
    private final UInt turn = reg(UInt.bits(params.inputs()), 0);

    private final UInt passedOver = reg(UInt.upTo(PATIENCE), 0);

    private final Bool outOfPatience = passedOver.eq(PATIENCE);
    private final Bool moveOn = turn.and(served.not()).eq(0);

    ClaimQueue(int inputs) {
        super(new Params(inputs));
    }

    @Override
    protected void build() {
        urgent.set(mux(outOfPatience, turn, 0));
        arbiter.request.set(waiting.and(turn.not()));
        arbiter.accept.set(taken.and(moveOn));
        when(
                taken,
                () -> when(moveOn, () -> {
                            turn.setNext(arbiter.grant.and(served.not()));
                            passedOver.setNext(0);
                        })
                        .elseWhen(outOfPatience.not(), () -> passedOver.setNext(passedOver.plus(1))));
    }
}
