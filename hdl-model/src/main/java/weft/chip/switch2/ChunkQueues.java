package weft.chip.switch2;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.parts.Fifo;

/**
 * The bookkeeping of the central buffer: a linked list of chunks for each pair of an input and an output, and the free list.
 * One chunk can be appended and one removed in each cycle, and each RAM has one write port.
 *
 * <p>Timing: a queue shows in {@code queued} in the cycle after its first chunk is appended, and in {@code readable} in the
 * one after that, when the banks have its first flit.
 */
final class ChunkQueues extends Component<ChunkQueues.Params> {

    record Params(int chunks) {}

    static final int QUEUES = SwitchParams.PORTS * SwitchParams.PORTS;

    private final Type<UInt> chunk = UInt.below(params.chunks());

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

    private final Memory<Extent> extents = memory(Extent.TYPE, params.chunks());
    private final Memory<UInt> next = memory(chunk, params.chunks());
    private final Memory<UInt> last = memory(chunk, QUEUES);

    /** Appending and removing can both move a queue's first chunk, so each has a RAM, and {@code advanced} says which holds. */
    private final Memory<UInt> firstAppended = memory(chunk, QUEUES);

    private final Memory<UInt> firstLeft = memory(chunk, QUEUES);
    private final UInt advanced = regNoReset(UInt.bits(QUEUES));

    private final UInt filled = reg(UInt.bits(QUEUES), 0);
    private final UInt justStarted = reg(UInt.bits(QUEUES), 0);

    /** The chunks from {@code everUsed} up are free too, so nothing needs to be filled in after reset. */
    private final Fifo<UInt> freeList = instance(new Fifo<>(chunk, params.chunks()));

    private final UInt everUsed = reg(UInt.upTo(params.chunks()), 0);

    ChunkQueues(int chunks) {
        super(new Params(chunks));
    }

    @Override
    protected void build() {
        recycle();

        UInt from = remove.data();
        removedChunk.set(mux(advanced.bit(from), firstLeft.read(from), firstAppended.read(from)));
        removedExtent.set(mux(remove.valid(), extents.read(removedChunk), Extent.TYPE.zero()));
        Bool emptying = remove.valid().and(removedChunk.eq(last.read(from))).named("emptying");
        when(remove.valid(), () -> firstLeft.write(from, next.read(removedChunk)));

        UInt to = append.data();
        Bool starting = append.valid()
                .and(filled.bit(to).not().or(emptying.and(to.eq(from))))
                .named("starting");
        when(append.valid(), () -> {
            last.write(to, appendedChunk);
            extents.write(appendedChunk, appendedExtent);
            // Neither write waits to hear whether the queue is emptying: the one that is not needed does no harm.
            when(filled.bit(to), () -> next.write(last.read(to), appendedChunk));
            when(
                    filled.bit(to).not().or(remove.valid().and(to.eq(from))),
                    () -> firstAppended.write(to, appendedChunk));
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
        room.set(freeList.deq.valid().or(everUsed.ne(params.chunks())));
        appendedChunk.set(mux(freeList.deq.valid(), freeList.deq.data(), everUsed.truncate(chunk.width())));
        freeList.deq.ready().set(append.valid());
        when(append.valid().and(freeList.deq.valid().not()), () -> everUsed.setNext(everUsed.plus(1)));

        freeList.enq.valid().set(remove.valid());
        freeList.enq.data().set(removedChunk);
        when(append.valid(), () -> check(room, "a chunk was put into a full central buffer"));
        when(
                filled.eq(0),
                () -> check(
                        freeList.level.eq(everUsed),
                        "all queues are empty, but only {} of {} chunks are back",
                        freeList.level,
                        everUsed));
    }

    private static UInt oneIf(Bool condition, UInt queue) {
        return mux(condition, UInt.constant(1, QUEUES).shiftLeft(queue), 0);
    }
}
