package weft.chip.router;

import static weft.hdl.Ops.listOf;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Type;
import weft.hdl.UInt;

/** Decides which of the inputs whose heads wait for one pool of an output's virtual channels must go next. */
interface Claimants {
    /** The order in which waiting heads become urgent. */
    enum Order {
        IN_TURN,
        /** The same, for adaptively routed heads, which may stop waiting without having been served. */
        IN_TURN_WHILE_WAITING,
        BY_AGE
    }

    /**
     * What happens at the pool in one cycle.
     *
     * @param waiting a bit for each input at which a head waits for it
     * @param served the input that claims one of its channels, one-hot
     * @param taken whether some head takes the output while the pool has a channel free
     * @param ages by age only: for each input, the age of its oldest such head
     */
    record Claims(UInt waiting, UInt served, Bool taken, List<UInt> ages) implements Bundle<Claims> {
        static Type<Claims> of(int inputs, Order order) {
            return Type.ofRecord(f -> new Claims(
                    f.bits(inputs),
                    f.bits(inputs),
                    f.bool(),
                    f.list(order == Order.BY_AGE ? inputs : 0, UInt.bits(AgeClock.BITS))));
        }
    }

    /** The component that holds the queue calls this to set its inputs. */
    void hear(Claims claims);

    /** The output with the input that must go next, one-hot, or zero if there is none. */
    UInt urgent();

    /** The component for an order. */
    static Component<?> of(int inputs, Order order) {
        return order == Order.BY_AGE ? new AgeQueue(inputs) : new ClaimQueue(inputs, order != Order.IN_TURN);
    }

    /** One bit for each pool that has an urgent input. There is a queue for each pool, or none at all. */
    static UInt urgentPools(List<Claimants> queues, int pools) {
        return UInt.fromBits(listOf(
                        pools,
                        pool -> queues.isEmpty()
                                ? Bool.FALSE
                                : queues.get(pool).urgent().any()))
                .named("urgentPools");
    }

    /** One bit for each pool at which an input is urgent. */
    static UInt urgentAt(List<Claimants> queues, int pools, int input) {
        return UInt.fromBits(listOf(
                pools,
                pool -> queues.isEmpty()
                        ? Bool.FALSE
                        : queues.get(pool).urgent().bit(input)));
    }
}
