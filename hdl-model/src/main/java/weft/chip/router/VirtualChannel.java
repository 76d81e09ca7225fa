package weft.chip.router;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.netlist.Numbers;

/**
 * The control side of one virtual channel at an input: a queue of tags, one for each flit in the port's buffer, and the
 * output channel that the packet at its front holds.
 *
 * <p>Timing: a flit pushed in one cycle is at the front in the next at the earliest. All outputs depend on state alone.
 */
final class VirtualChannel extends Component<VirtualChannel.Params> {
    record Params(int outputs, Pools pools, int depth) {}

    /** Where a flit goes. */
    record Tag(UInt port, UInt pool, Bool tail) implements Bundle<Tag> {
        /** A tag as read from a running twin. */
        record Fields(int port, int pool) {
            static Fields of(int packed, Pools pools) {
                int poolBits = Numbers.bitsBelow(pools.count());
                return new Fields(packed >> (poolBits + 1), (packed >> 1) % (1 << poolBits));
            }
        }
    }

    private final Type<Tag> tag = Type.ofRecord(f -> new Tag(
            f.of(UInt.below(params.outputs())), f.of(UInt.below(params.pools().count())), f.bool()));
    private final Type<UInt> slot = UInt.below(params.depth());
    private final Type<UInt> outputVc = UInt.below(params.pools().channels());

    final Valid<Tag> push = input(Valid.of(tag));
    /** The front flit leaves, on this channel of its output. */
    final Valid<UInt> pop = input(Valid.of(outputVc));

    final Bool occupied = output(Bool.TYPE);
    /** The output that the front flit wants, and its bid there. */
    final UInt port = output(UInt.below(params.outputs()));

    final Bid bid = output(Bid.of(params.pools()));
    final UInt readSlot = output(slot);
    final UInt writeSlot = output(slot);

    private final Memory<Tag> tags = memory(tag, params.depth());
    private final UInt readPtr = reg(slot, 0);
    private final UInt writePtr = reg(slot, 0);
    private final Bool filled = reg(Bool.TYPE, false);
    /** Whether the front packet's head has left, and so holds {@code heldVc}. */
    private final Bool holding = reg(Bool.TYPE, false);

    private final UInt heldVc = regNoReset(outputVc);

    private final Tag front = tags.read(readPtr);

    VirtualChannel(int outputs, Pools pools, int depth) {
        super(new Params(outputs, pools, depth));
    }

    @Override
    protected void build() {
        occupied.set(filled);
        port.set(front.port());
        bid.set(new Bid(holding.not(), front.tail(), front.pool(), heldVc));
        readSlot.set(readPtr);
        writeSlot.set(writePtr);

        when(pop.valid(), () -> {
            UInt following = after(readPtr).named("following");
            readPtr.setNext(following);
            filled.setNext(following.ne(writePtr));
            holding.setNext(front.tail().not());
            heldVc.setNext(pop.data());
        });
        when(push.valid(), () -> {
            tags.write(writePtr, push.data());
            writePtr.setNext(after(writePtr));
            filled.setNext(true);
            check(filled.and(readPtr.eq(writePtr)).not(), "a flit arrived at a full buffer");
        });
    }

    private UInt after(UInt pointer) {
        return params.depth() == 1 << pointer.width()
                ? pointer.plus(1)
                : mux(pointer.eq(params.depth() - 1), 0, pointer.plus(1));
    }
}
