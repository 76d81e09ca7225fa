package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import weft.drive.Lockstep;
import weft.netlist.CellArray;
import weft.netlist.Flat;
import weft.netlist.Signal;
import weft.sim.model.ArrayModel;
import weft.sim.model.Model;
import weft.twin.lazy.LazyNetwork;
import weft.twin.sliced.SlicedNetwork;

/** One generated circuit, of which a few instances run on both engines and on the interpreter. */
final class Trial {
    private static final int CELLS = 4;
    private static final int CROWD = 110;
    private static final int WIDE_CYCLES = 24;
    private static final int REST_CYCLES = 4;

    final LazyNetwork lazy;
    final SlicedNetwork sliced;

    /** Whether each engine has stepped while it was asleep. */
    boolean lazySlept;

    boolean slicedSlept;

    private final Dice dice;
    private final Formulas.Frame frame;
    private final CellArray array;
    private final int[] cells;
    private final Lockstep both;
    private final Referee referee;
    private final List<ArrayModel.Probe> inputs = new ArrayList<>();
    private final List<ArrayModel.Probe> outputs = new ArrayList<>();
    private final List<IntToLongFunction> blockWatches = new ArrayList<>();
    private final List<ArrayModel.Probe> flags = new ArrayList<>();
    private final List<Supplier<BitSet>> watches = new ArrayList<>();

    /** With more than one thread, the cells lie in enough blocks for all threads to get some. */
    Trial(Consumer<Generators> generator, Formulas.Frame frame, long seed, int threads) {
        this(generator, frame, seed, threads, CELLS * threads);
    }

    /** Linked cells that fill most of the lanes of two blocks. */
    static Trial crowded(Consumer<Generators> generator, long seed) {
        return new Trial(generator, Formulas.Frame.LINKED, seed, 1, CROWD);
    }

    private Trial(Consumer<Generators> generator, Formulas.Frame frame, long seed, int threads, int count) {
        this.dice = new Dice(seed);
        this.frame = frame;
        Formulas formulas = new Formulas(dice, frame);
        generator.accept(new Generators(formulas));
        Sketch sketch = formulas.finish();
        int blocks = threads > 1 ? 8 * threads : Math.max(count / Long.SIZE + 1, dice.between(1, 2));
        array = sketch.array(new Scatter(dice, count, Long.SIZE * blocks - dice.below(8), sketch.sockets()));
        cells = array.cells().toArray();
        Flat flat = Flat.of(array.cell());
        lazy = new LazyNetwork(array, flat);
        sliced = new SlicedNetwork(array, flat);
        both = new Lockstep(lazy.start(1), sliced.start(threads));
        referee = new Referee(
                array,
                both,
                array.cells().mapToObj(cell -> new Referee.Cell(0, cell)).toList());
        for (Signal port : array.exposed()) {
            if (port.kind() == Signal.Kind.INPUT) {
                inputs.add(both.port(port));
                continue;
            }
            outputs.add(both.port(port));
            if (port.width() == 1 && flags.isEmpty()) {
                blockWatches.add(both.watchBlocks(port));
                flags.add(both.port(port));
                watches.add(both.watch(port));
            }
        }
    }

    /** Gives narrow inputs every value, and wide ones random values. A rest and a reset come in between. */
    void run() {
        List<Integer> vectors = new ArrayList<>();
        if (frame.isNarrow()) {
            IntStream.range(
                            0,
                            1
                                    << inputs.stream()
                                            .mapToInt(ArrayModel.Probe::width)
                                            .sum())
                    .forEach(vector -> vectors.add(dice.between(0, vector), vector));
        }
        int cycles = frame.isNarrow() ? vectors.size() / cells.length : WIDE_CYCLES;
        int rest = dice.below(cycles);
        int reset = dice.oneIn(2) ? rest : dice.below(cycles);
        for (int cycle = 0; cycle < cycles; cycle++) {
            for (int resting = 0; cycle == rest && resting < REST_CYCLES; resting++) {
                step(false);
            }
            if (cycle == reset) {
                step(true);
            }
            if (frame.isNarrow()) {
                Arrays.stream(cells).forEach(cell -> spread(cell, vectors.remove(vectors.size() - 1)));
            } else if (dice.oneIn(2)) {
                Arrays.stream(cells)
                        .filter(cell -> !dice.oneIn(4))
                        .forEach(cell -> inputs.forEach(input -> set(input, cell, dice.bits(input.width()))));
            } else {
                someLanes().forEach((block, lanes) -> inputs.forEach(input -> setTogether(input, block, lanes)));
            }
            step(false);
        }
        assertThat(vectors).isEmpty();
        step(false);
    }

    private void spread(int cell, int vector) {
        int low = 0;
        for (ArrayModel.Probe input : inputs) {
            input.set(cell, vector >> low);
            low += input.width();
        }
    }

    private static void set(ArrayModel.Probe input, int cell, BigInteger value) {
        for (int word = 0; word < input.words(); word++) {
            input.set(cell, word, value.shiftRight(word * Long.SIZE).longValue());
        }
    }

    /** Most of the cells, as lanes by their blocks. */
    private Map<Integer, Long> someLanes() {
        Map<Integer, Long> lanes = new TreeMap<>();
        Arrays.stream(cells)
                .filter(cell -> !dice.oneIn(4))
                .forEach(cell -> lanes.merge(cell / Long.SIZE, 1L << cell, Long::sum));
        return lanes;
    }

    /** The values have bits beyond the input's width, and for lanes that are not meant. */
    private void setTogether(ArrayModel.Probe input, int block, long lanes) {
        for (int word = 0; word < input.words(); word++) {
            long[] values = LongStream.generate(() -> dice.bits(Long.SIZE).longValue())
                    .limit(Long.SIZE)
                    .toArray();
            long[] expected = each(input, block, word);
            long mask = -1L >>> Math.max(0, (word + 1) * Long.SIZE - input.width());
            BitSet.valueOf(new long[] {lanes}).stream()
                    .forEach(lane -> expected[lane] = (input.width() == 1 ? values[0] >>> lane : values[lane]) & mask);
            if (input.width() == 1) {
                input.setBits(block, lanes, values[0]);
            } else {
                input.setLanes(block, lanes, word, values);
            }
            assertThat(each(input, block, word)).isEqualTo(expected);
        }
    }

    /** What is read for several lanes at once must be what is then read of each, which the referee checks. */
    private void readTogether(ArrayModel.Probe output, int block, long lanes) {
        long bits = output.getBits(block, lanes);
        for (int word = 0; word < output.words(); word++) {
            long[] values = new long[Long.SIZE];
            output.getLanes(block, lanes, word, values);
            long[] expected = each(output, block, word);
            for (int lane = 0; lane < Long.SIZE; lane++) {
                long value = expected[lane] & -(lanes >>> lane & 1);
                if (values[lane] != value || (word == 0 && (bits >>> lane & 1) != (value & 1))) {
                    throw new AssertionError(
                            "lane " + lane + " of block " + block + " reads differently together with others");
                }
            }
        }
    }

    /** One word of each cell of a block, read on its own. */
    private long[] each(ArrayModel.Probe probe, int block, int word) {
        long[] values = new long[Long.SIZE];
        Arrays.stream(cells)
                .filter(cell -> cell / Long.SIZE == block)
                .forEach(cell -> values[cell % Long.SIZE] = probe.get(cell, word));
        return values;
    }

    private void step(boolean reset) {
        if (dice.oneIn(4)) {
            someLanes().forEach((block, lanes) -> outputs.forEach(output -> readTogether(output, block, lanes)));
        }
        for (int index = 0; index < flags.size(); index++) {
            BitSet raised = watches.get(index).get();
            for (int cell : cells) {
                long value = flags.get(index).get(cell);
                long lanes = blockWatches.get(index).applyAsLong(cell / Long.SIZE);
                if (raised.get(cell) != (value != 0) || (lanes >>> cell & 1) != value) {
                    throw new AssertionError("a watched output of cell " + cell + " differs from its port");
                }
            }
        }
        lazySlept |= both.first().isAsleep();
        slicedSlept |= both.second().isAsleep();
        Optional<Model.Failure> expected = referee.step(reset);
        Optional<Model.Failure> failure = both.step(reset);
        if (!failure.equals(expected)) {
            throw new AssertionError("the twin reports " + failure + ", and the interpreter " + expected);
        }
    }
}
