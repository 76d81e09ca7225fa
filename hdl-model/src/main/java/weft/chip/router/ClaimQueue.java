package weft.chip.router;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.RoundRobinArbiter;

@Doc("""
        Keeps the head flits that wait for one pool of an output's virtual channels from starving. The arbiters alone cannot do \
        that: a head competes only in cycles in which a channel, its output and its input are all free, and it could miss every \
        one of those cycles.

        The waiting inputs take turns. Other inputs may go first, since holding them back costs throughput. Once that has \
        happened three times, the input whose turn it is becomes urgent.

        Timing: the output depends on registers alone.""")
final class ClaimQueue extends Component<ClaimQueue.Params> {
    record Params(int inputs) {}

    /** What a queue learns of one cycle. The fields are its inputs. */
    record Claims(UInt waiting, UInt served, Bool taken) implements Bundle<Claims> {
        static Type<Claims> of(int inputs) {
            return Type.ofRecord(f -> new Claims(f.bits(inputs), f.bits(inputs), f.bool()));
        }
    }

    /** The headers of this module and of {@link Admission} state this number. */
    static final int PATIENCE = 3;

    @Doc("One bit for each input at which a head waits for this pool.")
    final UInt waiting = input(UInt.bits(params.inputs()));

    @Doc("The input that claims a channel of this pool in this cycle, one-hot.")
    final UInt served = input(UInt.bits(params.inputs()));

    @Doc("Set when some head takes the output while this pool has a channel free.")
    final Bool taken = input(Bool.TYPE);

    @Doc("The input that must go next, one-hot, or zero if there is none.")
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

    /** For the component that holds the queue: sets its inputs. */
    void hear(Claims claims) {
        waiting.set(claims.waiting());
        taken.set(claims.taken());
        served.set(claims.served());
    }

    /** One bit for each pool that has an urgent input. There is a queue for each pool, or none at all. */
    static UInt urgentPools(List<ClaimQueue> queues, int pools) {
        return UInt.fromBits(listOf(
                        pools,
                        pool -> queues.isEmpty()
                                ? Bool.FALSE
                                : queues.get(pool).urgent.any()))
                .named("urgentPools");
    }

    /** One bit for each pool at which an input is urgent. */
    static UInt urgentAt(List<ClaimQueue> queues, int pools, int input) {
        return UInt.fromBits(listOf(
                pools,
                pool -> queues.isEmpty() ? Bool.FALSE : queues.get(pool).urgent.bit(input)));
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
