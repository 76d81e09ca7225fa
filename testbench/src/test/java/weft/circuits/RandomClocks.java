package weft.circuits;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import weft.hdl.Clock;
import weft.hdl.Component;
import weft.hdl.ReadyValid;
import weft.hdl.Reset;
import weft.hdl.SyncMemory;
import weft.hdl.UInt;
import weft.parts.AsyncFifo;
import weft.parts.Synchronizer;

/**
 * Two or three clock domains of seeded frequencies and kinds of reset. Each holds a {@link RandomCircuit}, a register, a memory and a
 * check, and sends a bit and a stream to the next.
 */
final class RandomClocks extends Component<RandomClocks.Params> {
    record Params(long seed, int domains) {}

    private static final int WIDTH = 9;

    final List<Clock> clocks = listOf(params.domains(), this::declare);
    final List<UInt> in = perClock(clock -> on(clock, input(UInt.bits(WIDTH))));
    final List<UInt> out = perClock(clock -> on(clock, output(UInt.bits(WIDTH))));

    private final List<UInt> sums = perClock(clock -> on(clock, reg(UInt.bits(WIDTH), 5)));
    private final List<SyncMemory<UInt>> history = perClock(clock -> on(clock, syncMemory(UInt.bits(WIDTH), 4)));
    private final List<RandomCircuit> logic =
            listOf(params.domains(), own -> instance(new RandomCircuit(params.seed() + own / 2, 0), clocks.get(own)));
    private final List<Synchronizer> flags = listOf(
            params.domains(), own -> instance(new Synchronizer(2 + own), clocks.get(own), clocks.get(next(own))));
    private final List<AsyncFifo<UInt>> queues = listOf(
            params.domains(),
            own -> instance(new AsyncFifo<>(UInt.bits(WIDTH), 2 << own), clocks.get(own), clocks.get(next(own))));

    RandomClocks(long seed) {
        super(new Params(seed, 2 + (int) (seed % 2)));
    }

    /** Four successive seeds give each domain every kind of reset. */
    private Clock declare(int index) {
        Reset reset = Reset.values()[(int) (params.seed() + index * (1 + params.seed() / 4)) % Reset.values().length];
        double mhz = 25 * (1 + new SplittableRandom(params.seed() * 3 + index).nextInt(12));
        return index == 0 ? mainClock(reset, mhz) : clock(reset, mhz);
    }

    private <T> List<T> perClock(Function<Clock, T> member) {
        return clocks.stream().map(member).toList();
    }

    private int next(int domain) {
        return (domain + 1) % params.domains();
    }

    @Override
    protected void build() {
        for (int own : range(params.domains())) {
            int previous = (own + params.domains() - 1) % params.domains();
            UInt given = in.get(own);
            UInt sum = sums.get(own);
            ReadyValid<UInt> arriving = queues.get(previous).deq;
            UInt digest =
                    logic.get(own).out.stream().map(value -> fit(value, WIDTH)).reduce(sum, UInt::xor);

            logic.get(own).in.forEach(port -> port.set(fit(given.plus(sum), port.width())));
            flags.get(own).in.set(sum.bit(3));
            queues.get(own).enq.valid().set(given.bit(0));
            queues.get(own).enq.data().set(digest);
            arriving.ready().set(given.bit(1));
            when(arriving.fire(), () -> sum.setNext(sum.plus(arriving.data())));
            when(flags.get(previous).out, () -> history.get(own).write(given.slice(3, 2), digest));
            out.get(own)
                    .set(digest.xor(history.get(own)
                            .readNextCycle(
                                    given.slice(5, 4), queues.get(own).enq.ready())));
            check(sum.plus(given).minus(given).eq(sum), "addition has no inverse");
        }
    }

    private static UInt fit(UInt value, int width) {
        return value.width() < width ? value.extend(width) : value.truncate(width);
    }
}
