package weft.chip.switch2;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.parts.BlockRam;
import weft.parts.FifoPorts;
import weft.parts.Ram;

/**
 * The bookkeeping of the central buffer: a linked list of chunks for each pair of an input and an output, and the free list.
 * One chunk can be appended and one removed in each cycle, and each RAM has one write port.
 *
 * <p>Timing: a queue shows in {@code queued} in the cycle after its first chunk is appended, and in {@code readable} in the
 * one after that, when the banks have its first flit.
 */
final class ChunkQueues extends Component<ChunkQueues.Params> {

    record Params(int chunks, Ram ram) {}

    /** Points to a chunk. It carries the extent, so that a removal need not wait for a RAM as deep as the buffer. */
    private record Link(UInt chunk, Extent extent) implements Bundle<Link> {}

    static final int QUEUES = SwitchParams.PORTS * SwitchParams.PORTS;

    /** The labels of the checks that the proofs refer to. */
    enum Check {
        NO_CHUNK_IS_LOST
    }

    private final Type<UInt> chunk = UInt.below(params.chunks());
    private final Type<Link> link = Type.ofRecord(f -> new Link(f.of(chunk), f.of(Extent.TYPE)));

    /** To the queue of this number. There must be room. */
    final Valid<UInt> append = input(Valid.of(UInt.below(QUEUES)));

    final Extent appendedExtent = input(Extent.TYPE);
    final UInt appendedChunk = output(chunk);
    final Bool room = output(Bool.TYPE);

    /** From the queue of this number, which must be readable. */
    final Valid<UInt> remove = input(Valid.of(UInt.below(QUEUES)));

    final Extent removedExtent = output(Extent.TYPE);
    final UInt removedChunk = output(chunk);

    final UInt queued = output(UInt.bits(QUEUES));
    final UInt readable = output(UInt.bits(QUEUES));

    private final BlockRam<Link> next = instance(new BlockRam<>(link, params.chunks()));
    private final Memory<UInt> last = memory(chunk, QUEUES);

    /** Appending and removing can both move a queue's first chunk, so each has a RAM, and {@code advanced} says which holds. */
    private final Memory<Link> firstAppended = memory(link, QUEUES);

    private final Memory<Link> firstLeft = memory(link, QUEUES);
    private final UInt advanced = regNoReset(UInt.bits(QUEUES));

    /** The queue that had a removal in the last cycle. Its first chunk is on its way from {@code next} to {@code firstLeft}. */
    private final UInt advancing = regNoReset(UInt.below(QUEUES));

    private final Bool removed = reg(Bool.TYPE, false);

    private final UInt filled = reg(UInt.bits(QUEUES), 0);
    private final UInt justStarted = reg(UInt.bits(QUEUES), 0);

    /** The chunks from {@code everUsed} up are free too, so nothing needs to be filled in after reset. */
    private final FifoPorts<UInt> freeList = params.ram().fifo(chunk, params.chunks(), this::instance);

    private final UInt everUsed = reg(UInt.upTo(params.chunks()), 0);

    ChunkQueues(int chunks, Ram ram) {
        super(new Params(chunks, ram));
    }

    @Override
    protected void build() {
        recycle();

        UInt from = remove.data();
        Link left = mux(removed.and(advancing.eq(from)), next.word, firstLeft.read(from));
        Link first = mux(advanced.bit(from), left, firstAppended.read(from)).named("first");
        removedChunk.set(first.chunk());
        removedExtent.set(mux(remove.valid(), first.extent(), Extent.TYPE.zero()));
        Bool emptying = remove.valid().and(removedChunk.eq(last.read(from))).named("emptying");
        next.read.valid().set(remove.valid());
        next.read.data().set(removedChunk);
        removed.setNext(remove.valid());
        when(remove.valid(), () -> advancing.setNext(from));
        when(removed, () -> firstLeft.write(advancing, next.word));

        UInt to = append.data();
        Bool starting = append.valid()
                .and(filled.bit(to).not().or(emptying.and(to.eq(from))))
                .named("starting");
        // Neither write waits to hear whether the queue is emptying: the one that is not needed does no harm.
        Link appended = new Link(appendedChunk, appendedExtent);
        next.write.valid().set(append.valid().and(filled.bit(to)));
        next.write.data().set(last.read(to));
        next.written.set(appended);
        when(append.valid(), () -> {
            last.write(to, appendedChunk);
            when(filled.bit(to).not().or(remove.valid().and(to.eq(from))), () -> firstAppended.write(to, appended));
        });

        UInt started = oneIf(starting, to).named("started");
        justStarted.setNext(started);
        when(append.valid().or(remove.valid()), () -> {
            filled.setNext(filled.and(oneIf(emptying, from).not()).or(started));
            advanced.setNext(advanced.or(oneIf(remove.valid(), from)).and(started.not()));
        });
        queued.set(filled);
        readable.set(filled.and(justStarted.not()));
    }

    private void recycle() {
        room.set(freeList.deq().valid().or(everUsed.ne(params.chunks())));
        appendedChunk.set(mux(freeList.deq().valid(), freeList.deq().data(), everUsed.truncate(chunk.width())));
        freeList.deq().ready().set(append.valid());
        when(append.valid().and(freeList.deq().valid().not()), () -> everUsed.setNext(everUsed.plus(1)));

        freeList.enq().valid().set(remove.valid());
        freeList.enq().data().set(removedChunk);
        when(append.valid(), () -> check(room, "a chunk was put into a full central buffer"));
        when(
                filled.eq(0),
                () -> labelledCheck(
                        Check.NO_CHUNK_IS_LOST,
                        freeList.level().eq(everUsed),
                        "all queues are empty, but only {} of {} chunks are back",
                        freeList.level(),
                        everUsed));
    }

    private static UInt oneIf(Bool condition, UInt queue) {
        return mux(condition, UInt.constant(1, QUEUES).shiftLeft(queue), 0);
    }
}
