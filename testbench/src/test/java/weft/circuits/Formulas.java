package weft.circuits;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import weft.netlist.Expr;
import weft.netlist.Logic;
import weft.netlist.Numbers;
import weft.netlist.Op;
import weft.netlist.Storage;

/**
 * The frame of a generated circuit, and random expressions in it. It keeps narrow signals, from which enables are mostly
 * made, apart from wider ones, since the bit-sliced engine treats the first as control and the second as data.
 */
final class Formulas {
    /** What the logic of a circuit reads. */
    enum Frame {
        /** Inputs of eight bits in all, and no register. */
        NARROW,
        /** Inputs of eight bits in all, and registers. */
        NARROW_WITH_STATE,
        /** Inputs and registers of up to 130 bits. */
        WIDE,
        /** Those, and what other cells send. */
        LINKED;

        boolean isNarrow() {
            return this == NARROW || this == NARROW_WITH_STATE;
        }
    }

    private static final List<Integer> AWKWARD_WIDTHS = List.of(16, 31, 32, 33, 63, 64, 65, 127, 128, 130);
    private static final List<Op> SHIFTS = List.of(Op.SHIFT_LEFT, Op.SHIFT_RIGHT, Op.SHIFT_RIGHT_SIGNED);

    final Sketch sketch = new Sketch();
    final Dice dice;
    final List<Expr> control = new ArrayList<>();
    final List<Expr> data = new ArrayList<>();

    private final Frame frame;
    private final List<Expr> state = new ArrayList<>();
    private final List<Expr> results = new ArrayList<>();

    Formulas(Dice dice, Frame frame) {
        this.dice = dice;
        this.frame = frame;
        if (frame.isNarrow()) {
            dice.among(List.of(List.of(1, 2), List.of(1, 1, 1), List.of(3)))
                    .forEach(width -> control.add(sketch.input(width)));
            data.add(sketch.input(5));
        } else {
            control.addAll(dice.several(2, 3, () -> sketch.input(dice.between(1, 4))));
            data.addAll(dice.several(2, 3, () -> sketch.input(dataWidth())));
        }
        if (frame != Frame.NARROW) {
            control.add(state(dice.between(1, 3)));
            data.addAll(dice.several(1, 2, () -> state(dataWidth())));
        }
        if (frame == Frame.LINKED) {
            List<Integer> widths = List.of(dice.between(1, 3), dataWidth());
            for (int socket = dice.between(1, 2); socket > 0; socket--) {
                List<Expr> received =
                        sketch.socket(widths.stream().map(this::state).toList());
                control.add(received.get(0));
                data.add(received.get(1));
            }
        }
    }

    /** Loads the frame's registers from the results, which closes the loop through the logic. */
    Sketch finish() {
        for (Expr register : state) {
            Expr source = dice.among(dice.oneIn(3) ? data : results);
            sketch.load(register, held(register, fit(source, register.width())));
        }
        return sketch;
    }

    /** Makes a value visible as an output, in a register, or in both. */
    void show(Expr value) {
        results.add(value);
        int where = dice.below(3);
        if (where != 0) {
            Expr register = register(value.width());
            sketch.load(register, held(register, value));
        }
        if (where != 1) {
            sketch.output(value);
        }
    }

    /** A register's next value, which is another under up to two enables. */
    Expr held(Expr register, Expr value) {
        Expr next = value;
        for (int enables = dice.below(3); enables > 0; enables--) {
            next = dice.oneIn(3) ? Logic.mux(enable(), register, next) : Logic.mux(enable(), next, register);
        }
        return next;
    }

    Expr register(int width) {
        return sketch.register(width, dice.oneIn(2) ? Optional.of(constant(width)) : Optional.empty());
    }

    private Expr state(int width) {
        Expr register = register(width);
        state.add(register);
        return register;
    }

    int width() {
        return dice.oneIn(frame.isNarrow() ? 8 : 2) ? dice.among(AWKWARD_WIDTHS) : dice.between(1, 9);
    }

    int dataWidth() {
        return Math.max(5, width());
    }

    Expr constant(int width) {
        return Logic.constant(dice.bits(width), width);
    }

    Expr fit(Expr value, int width) {
        if (value.width() >= width) {
            return Logic.slice(value, dice.oneIn(2) ? 0 : dice.between(0, value.width() - width), width);
        }
        return dice.oneIn(3) ? Logic.signExtend(value, width) : Logic.extend(value, width);
    }

    Expr from(List<Expr> pool, int width) {
        return fit(dice.among(pool), width);
    }

    Expr leaf(int width) {
        return from(dice.oneIn(3) ? control : data, width);
    }

    /** A value of control alone, each bit of which varies. */
    Expr index(int width) {
        return dice.oneIn(2) ? from(control, width) : Logic.concat(dice.several(width, width, () -> from(control, 1)));
    }

    Expr read(Storage storage) {
        int bits = storage.addressBits();
        return Logic.read(storage, dice.oneIn(5) ? leaf(bits) : index(bits));
    }

    Expr enable() {
        Supplier<Expr> factor = () -> perhapsNot(from(dice.oneIn(10) ? data : control, 1));
        return dice.oneIn(3) ? Logic.and(factor.get(), factor.get()) : factor.get();
    }

    Expr perhapsNot(Expr bit) {
        return dice.oneIn(3) ? Logic.not(bit) : bit;
    }

    Expr condition(int depth) {
        int width = dice.oneIn(4) ? width() : dice.between(1, 4);
        Supplier<Expr> operand = () -> value(width, depth);
        return perhapsNot(
                switch (dice.below(6)) {
                    case 0 -> Logic.equal(operand.get(), operand.get());
                    case 1 -> Logic.less(operand.get(), operand.get());
                    case 2 -> Logic.lessSigned(operand.get(), operand.get());
                    case 3 -> Logic.less(operand.get(), constant(width));
                    case 4 -> Logic.any(operand.get());
                    default -> fit(operand.get(), 1);
                });
    }

    /** Any operation, on a tree of others of some depth. */
    Expr value(int width, int depth) {
        if (depth == 0) {
            return dice.oneIn(6) ? constant(width) : leaf(width);
        }
        Supplier<Expr> operand = () -> value(width, depth - 1);
        return switch (dice.below(9)) {
            case 0 -> Logic.not(operand.get());
            case 1 -> Logic.shift(dice.among(SHIFTS), operand.get(), value(dice.between(1, 8), 0));
            case 2 -> Logic.mux(condition(depth - 1), operand.get(), operand.get());
            case 3 -> select(dice.between(3, 5), () -> value(width, 0));
            case 4 -> fit(Logic.concat(List.of(value(width(), depth - 1), operand.get())), width);
            default -> combine(operand.get(), operand.get());
        };
    }

    /** Any operation on two values of one width. */
    Expr combine(Expr a, Expr b) {
        return switch (dice.below(9)) {
            case 0, 1 -> Logic.add(a, b);
            case 2 -> Logic.subtract(a, b);
            case 3 -> Logic.multiply(a, b);
            case 4, 5 -> Logic.and(a, b);
            case 6 -> Logic.or(a, b);
            default -> Logic.xor(a, b);
        };
    }

    /** A chain of operations that each take another operand, and that keep the bits varying. */
    Expr chain(Expr start, int length, Supplier<Expr> operand) {
        Expr value = start;
        for (int link = 0; link < length; link++) {
            value = link % 2 == 0 ? Logic.add(value, operand.get()) : Logic.xor(value, operand.get());
        }
        return value;
    }

    /** The index can lie beyond the last option. */
    Expr select(int options, Supplier<Expr> option) {
        int bits = Numbers.bitsBelow(options);
        return Logic.select(dice.oneIn(4) ? leaf(bits) : index(bits), dice.several(options, options, option));
    }
}
