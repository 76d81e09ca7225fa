package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    private final List<ArrayModel.Probe> flags = new ArrayList<>();
    private final List<Supplier<BitSet>> watches = new ArrayList<>();

    /** With more than one thread, the cells lie in enough blocks for all threads to get some. */
    Trial(Consumer<Generators> generator, Formulas.Frame frame, long seed, int threads) {
        this.dice = new Dice(seed);
        this.frame = frame;
        Formulas formulas = new Formulas(dice, frame);
        generator.accept(new Generators(formulas));
        Sketch sketch = formulas.finish();
        int blocks = threads > 1 ? 8 * threads : dice.between(1, 2);
        array = sketch.array(new Scatter(dice, CELLS * threads, Long.SIZE * blocks - dice.below(8), sketch.sockets()));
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
            } else if (port.width() == 1 && flags.isEmpty()) {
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
            for (int cell : cells) {
                if (frame.isNarrow()) {
                    spread(cell, vectors.remove(vectors.size() - 1));
                } else if (!dice.oneIn(4)) {
                    inputs.forEach(input -> set(input, cell, dice.bits(input.width())));
                }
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

    private void step(boolean reset) {
        for (int index = 0; index < flags.size(); index++) {
            BitSet raised = watches.get(index).get();
            for (int cell : cells) {
                if (raised.get(cell) != (flags.get(index).get(cell) != 0)) {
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
