package weft.proof;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;
import static weft.proof.Terms.all;
import static weft.proof.Terms.implies;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import weft.chip.CreditLink;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;

/**
 * A credit link, seen where it crosses a port. A ghost counts the credits that each channel owes: flits that have crossed,
 * less credits that have come back. Each end is proved against that count, on the assumption that the other keeps its rule.
 * Both ends drive the link from registers, so the two proofs join.
 */
public final class Link {

    /** A register that a flit passes. */
    public record Stage(Bool valid, UInt vc) {
        /** The flit on a port. */
        public static Stage at(Monitor monitor, CreditLink port) {
            return new Stage(monitor.read(port.valid()), monitor.read(port.vc()));
        }

        Bool carries(int channel) {
            return valid.and(vc.eq(channel));
        }
    }

    /** The registers of a buffer that has no count. {@code filled} is set while it holds any flit. */
    public record Ring(UInt readPointer, UInt writePointer, Bool filled) {}

    private final Monitor monitor;
    private final int slots;
    private final Stage crossing;
    private final UInt credit;
    private final int channels;
    private final List<UInt> owed;

    /** At an input or an output of any component, with that many slots for each channel at its far end. */
    public Link(Monitor monitor, CreditLink port, int slots) {
        this.monitor = monitor;
        this.slots = slots;
        crossing = Stage.at(monitor, port);
        credit = monitor.read(port.credit());
        channels = credit.width();
        owed = listOf(channels, channel -> monitor.ghost(UInt.upTo(slots + 1)));
        for (int channel : range(channels)) {
            monitor.next(
                    owed.get(channel),
                    owed.get(channel).plus(crossing.carries(channel)).minus(credit.bit(channel)));
        }
    }

    /** The flits in a buffer that has no count, given its registers. Equal pointers mean an empty one or a full one. */
    public static Count ringLevel(Monitor monitor, Component<?> ring, Ring registers, int slots) {
        UInt read = monitor.read(registers.readPointer());
        UInt write = monitor.read(registers.writePointer());
        Bool filled = monitor.read(registers.filled());
        monitor.claim(
                Goal.POINTERS,
                ring,
                all(Count.of(read).lt(slots), Count.of(write).lt(slots), filled.or(read.eq(write))));
        return Count.mux(filled.and(read.eq(write)), Count.of(slots), Count.steps(read, write, slots));
    }

    /** Every slot is a credit that the sender has, a flit or a credit on its way, or owed. */
    public void sentBy(Component<?> sender, IntFunction<Count> credits, List<Stage> flits, List<UInt> refunds) {
        for (int channel : range(channels)) {
            Count away = Stream.concat(
                            flits.stream().map(stage -> stage.carries(channel)),
                            refunds.stream().map(stage -> stage.bit(channel)))
                    .map(Count::of)
                    .reduce(Count.of(0), Count::plus);
            monitor.claim(
                    Goal.CREDITS_CONSERVED,
                    sender,
                    away.plus(credits.apply(channel))
                            .plus(Count.of(owed.get(channel)))
                            .eq(slots));
        }
        monitor.claim(Goal.LINK_ENDS, sender, all(flits.stream().map(this::namesAChannel)));
        monitor.claim(Goal.CREDITS_CONSERVED, sender, sendersRule());
    }

    /** Every credit that is owed is a flit in the buffer, or in the register that returns it. */
    public void receivedBy(Component<?> receiver, IntFunction<Count> levels, UInt freed) {
        for (int channel : range(channels)) {
            Count level = levels.apply(channel);
            monitor.claim(
                    Goal.CREDITS_CONSERVED,
                    receiver,
                    level.plus(freed.bit(channel))
                            .eq(Count.of(owed.get(channel)))
                            .and(owed.get(channel).le(slots)));
            monitor.claim(Goal.NO_OVERFLOW, receiver, implies(crossing.carries(channel), level.lt(slots)));
        }
        monitor.claim(Goal.CREDITS_CONSERVED, receiver, receiversRule());
    }

    public void sentFromOutside() {
        monitor.given(sendersRule());
    }

    public void receivedOutside() {
        monitor.given(receiversRule());
    }

    private Bool sendersRule() {
        return namesAChannel(crossing)
                .and(all(
                        listOf(
                                channels,
                                channel -> implies(
                                        crossing.carries(channel),
                                        owed.get(channel).lt(slots)))
                                .stream()));
    }

    private Bool receiversRule() {
        return all(listOf(
                channels,
                channel -> implies(credit.bit(channel), owed.get(channel).any()))
                .stream());
    }

    private Bool namesAChannel(Stage stage) {
        return implies(stage.valid(), Count.of(stage.vc()).lt(channels));
    }
}
