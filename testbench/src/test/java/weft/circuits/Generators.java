package weft.circuits;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import weft.netlist.Expr;
import weft.netlist.Logic;
import weft.netlist.Numbers;
import weft.netlist.Op;
import weft.netlist.Storage;

/** Small random circuits, each kind in the shapes on which some of the twin's optimisations work. */
final class Generators {
    private final Formulas make;
    private final Sketch sketch;
    private final Dice dice;

    Generators(Formulas make) {
        this.make = make;
        this.sketch = make.sketch;
        this.dice = make.dice;
    }

    /** Arithmetic with constants, on values whose high bits are known and on neighbours in the state. */
    void arithmetic() {
        int width = make.width();
        Expr value = make.value(width, 2);
        for (int step = dice.between(2, 4); step > 0; step--) {
            Expr constant = make.constant(width);
            value = switch (dice.below(4)) {
                case 0 -> Logic.xor(Logic.not(value), constant);
                case 1 -> Logic.multiply(value, Logic.constant(BigInteger.ONE.shiftLeft(dice.below(width)), width));
                case 2 -> Logic.subtract(Logic.add(value, make.constant(width)), constant);
                default -> make.combine(constant, value);
            };
        }
        make.show(value);
        int wider = width + dice.between(1, 2);
        make.show(Logic.less(Logic.extend(value, wider), make.constant(wider)));
        List<Expr> signals = new ArrayList<>(make.control);
        signals.addAll(make.data);
        int high = dice.between(make.control.size(), signals.size() - 1);
        make.show(Logic.concat(List.of(signals.get(high), signals.get(high - 1))));
        make.show(make.value(make.width(), 2));
    }

    /** Choices and guards whose conditions are conjunctions, or test values that are zero unless a gate holds. */
    void factors() {
        List<Expr> gates = new ArrayList<>(dice.several(2, 3, () -> make.condition(0)));
        for (int added = dice.between(2, 4); added > 0; added--) {
            int width = make.width();
            Expr gated = Logic.mux(dice.among(gates), make.value(width, 1), Logic.constant(0, width));
            gates.add(
                    switch (dice.below(4)) {
                        case 0 -> Logic.any(gated);
                        case 1 -> make.fit(gated, 1);
                        case 2 -> Logic.any(Logic.and(gated, make.value(width, 0)));
                        default -> Logic.and(make.perhapsNot(dice.among(gates)), make.perhapsNot(dice.among(gates)));
                    });
        }
        for (int results = 2; results > 0; results--) {
            int width = make.width();
            Expr value = make.value(width, 1);
            for (int choices = dice.between(1, 3); choices > 0; choices--) {
                Expr otherwise = dice.oneIn(2) ? make.constant(width) : make.leaf(width);
                value = Logic.mux(make.perhapsNot(dice.among(gates)), value, otherwise);
            }
            make.show(value);
            Expr register = make.register(width);
            sketch.load(register, Logic.mux(dice.among(gates), value, register));
        }
    }

    /** Selections among options of one shape, some of which are zero or differ a little. */
    void selections() {
        for (int results = 2; results > 0; results--) {
            int width = make.width();
            Expr shared = make.value(width, 1);
            List<Storage> roms = dice.several(1, 2, () -> sketch.rom(dice.several(3, 4, () -> make.constant(width))));
            Supplier<Expr> varying = dice.among(List.<Supplier<Expr>>of(
                    () -> make.constant(width), () -> make.from(make.data, width), () -> make.read(dice.among(roms))));
            UnaryOperator<Expr> shape = dice.among(List.<UnaryOperator<Expr>>of(
                    option -> option,
                    option -> option,
                    option -> Logic.add(shared, option),
                    option -> Logic.and(Logic.xor(shared, option), make.constant(width)),
                    option -> Logic.less(shared, option),
                    option -> Logic.equal(option, shared)));
            Expr selected = make.select(dice.between(3, 8), () -> {
                Expr option = shape.apply(dice.oneIn(20) ? make.leaf(width) : varying.get());
                return dice.oneIn(6) ? Logic.constant(0, option.width()) : option;
            });
            make.show(selected);
            make.show(make.combine(make.fit(selected, width), make.constant(width)));
        }
    }

    /**
     * Choices with arms that are worth a branch. They share a few costly conditions, which are also negated and used as
     * values, and they feed each other, so that code under one condition needs code outside it.
     */
    void branches() {
        int width = dice.between(5, 9);
        List<Expr> values = new ArrayList<>(List.of(make.from(make.data, width)));
        Supplier<Expr> costly = () -> make.chain(dice.among(values), dice.between(2, 3), () -> make.leaf(width));
        UnaryOperator<Expr> test = value -> dice.oneIn(2) ? make.fit(value, 1) : Logic.any(make.fit(value, 2));
        List<Expr> conditions = new ArrayList<>(List.of(make.perhapsNot(test.apply(costly.get()))));
        Supplier<Expr> condition = () -> make.perhapsNot(dice.among(conditions));
        for (int choices = dice.between(3, 5); choices > 0; choices--) {
            Expr flag = Logic.extend(dice.oneIn(3) ? condition.get() : conditions.get(conditions.size() - 1), width);
            Expr latest = values.get(values.size() - 1);
            Expr arm = make.chain(
                    dice.among(values), dice.between(4, 8), () -> dice.oneIn(2) ? flag : make.from(values, width));
            // A job branches only around much more work, which one wide product gives at little cost to the
            // interpreter.
            arm = dice.oneIn(2) ? square(arm, 192, width) : arm;
            Expr otherwise = dice.among(List.<Supplier<Expr>>of(() -> Logic.constant(0, width), () -> latest, costly))
                    .get();
            Expr chosen = dice.oneIn(3)
                    ? condition.get()
                    : make.perhapsNot(test.apply(dice.oneIn(2) ? latest : costly.get()));
            conditions.add(chosen);
            values.add(Logic.mux(chosen, arm, otherwise));
        }
        make.show(values.get(values.size() - 1));
        if (dice.oneIn(2)) {
            Expr register = make.register(width);
            sketch.load(register, Logic.mux(condition.get(), dice.among(values), register));
        }
    }

    /** Some bits of a wide square, each word of which depends on the value. */
    private Expr square(Expr value, int wide, int width) {
        Expr factor = Logic.xor(Logic.signExtend(value, wide), make.constant(wide));
        return Logic.slice(Logic.multiply(factor, factor), wide - width, width);
    }

    /** Many operations on few bits of data, in fields that may overlap. */
    void tables() {
        Expr source = dice.oneIn(4)
                ? make.read(sketch.rom(dice.several(2, 5, () -> make.constant(9))))
                : dice.among(make.data);
        int low = dice.between(0, source.width() - 5);
        List<Expr> values = new ArrayList<>(dice.several(2, 3, () -> {
            int width = dice.between(1, 4);
            return Logic.slice(source, low + dice.between(0, 5 - width), width);
        }));
        if (dice.oneIn(2)) {
            values.add(make.index(dice.between(1, 2)));
        }
        Expr value = values.get(0);
        for (int step = dice.between(5, 9); step > 0; step--) {
            int width = step == 1 ? Math.min(Long.SIZE, make.width()) : dice.between(2, 6);
            Expr other = make.from(values, width);
            value = dice.oneIn(4)
                    ? Logic.mux(make.from(values, 1), make.fit(value, width), other)
                    : make.combine(Logic.xor(make.fit(value, width), make.constant(width)), other);
            values.add(value);
        }
        make.show(value);
    }

    /** Memories with one or more write ports, some of which decide enables. */
    void memories() {
        List<Storage> memories = dice.several(1, 2, () -> sketch.memory(make.width(), dice.between(1, 6)));
        for (Storage memory : memories) {
            for (int ports = dice.oneIn(3) ? dice.between(2, 3) : 1; ports > 0; ports--) {
                Expr word = dice.oneIn(5)
                        ? make.fit(make.read(dice.among(memories)), memory.width())
                        : make.value(memory.width(), 1);
                int bits = memory.addressBits();
                sketch.write(memory, make.enable(), dice.oneIn(4) ? make.leaf(bits) : make.index(bits), word);
            }
            sketch.output(make.read(memory));
            make.show(make.read(memory));
            if (dice.oneIn(3)) {
                Expr register = make.register(make.width());
                sketch.load(register, Logic.mux(make.fit(make.read(memory), 1), make.leaf(register.width()), register));
            }
        }
    }

    /** Registers side by side that load from choices among buffers, as in a crossbar, and a stage behind them. */
    void moves() {
        int options = dice.between(2, 4);
        int width = make.dataWidth() + 5;
        List<Storage> buffers = dice.several(options, options, () -> sketch.memory(width, dice.between(3, 4)));
        buffers.forEach(buffer -> sketch.write(buffer, make.enable(), make.index(2), make.from(make.data, width)));
        Supplier<List<Expr>> fronts = () -> buffers.stream()
                .map(buffer -> Logic.read(buffer, make.index(2)))
                .toList();
        List<List<Expr>> sides = dice.several(1, 2, fronts);
        List<Expr> indices = dice.several(2, 2, () -> make.index(Numbers.bitsBelow(options)));
        Expr enable = make.enable();
        Expr side = make.enable();
        int cut = dice.between(4, width - 4);
        List<Expr> fields = List.of(make.register(cut), make.register(width - cut));
        for (Expr field : fields) {
            int low = field == fields.get(0) ? 0 : cut;
            List<Expr> choices = new ArrayList<>();
            for (List<Expr> words : sides) {
                choices.add(Logic.select(
                        indices.get(dice.oneIn(8) ? 1 - choices.size() : choices.size()),
                        words.stream()
                                .map(word -> Logic.slice(word, low, field.width()))
                                .toList()));
            }
            Expr value = Logic.mux(side, choices.get(0), choices.get(choices.size() - 1));
            sketch.load(field, Logic.mux(dice.oneIn(6) ? make.enable() : enable, value, field));
        }
        make.show(Logic.concat(List.of(fields.get(1), fields.get(0), enable)));
    }

    /** Choices by control among records that have fields from buffers, registers and control, as a crossbar with side bands has. */
    void records() {
        int options = dice.between(3, 6);
        int width = dice.oneIn(3) ? Long.SIZE * dice.between(1, 2) : make.dataWidth();
        List<Expr> words = dice.several(options, options, () -> {
            Storage buffer = sketch.memory(width, dice.between(3, 4));
            sketch.write(buffer, make.enable(), make.index(2), make.from(make.data, width));
            return make.read(buffer);
        });
        List<List<Expr>> held = dice.several(
                2,
                2,
                () -> dice.several(options, options, () -> {
                    Expr register = make.register(6);
                    sketch.load(register, make.held(register, make.from(make.data, 6)));
                    return register;
                }));
        Expr index = make.index(Numbers.bitsBelow(options));
        Expr enable = make.enable();
        for (List<Expr> registers : held) {
            Expr field = make.register(6);
            sketch.load(field, Logic.mux(enable, Logic.select(index, registers), field));
        }
        int low = dice.between(0, width - 4);
        List<Expr> joined = IntStream.range(0, options)
                .mapToObj(option -> Logic.concat(List.of(
                        dice.oneIn(4) ? make.constant(2) : make.index(2),
                        Logic.slice(words.get(option), dice.oneIn(12) ? 0 : low, 4),
                        held.get(0).get(option))))
                .toList();
        Storage queue = sketch.memory(12 + width, 3);
        sketch.write(
                queue,
                make.enable(),
                make.index(2),
                Logic.concat(List.of(Logic.select(index, joined), Logic.select(index, words))));
        make.show(make.read(queue));
    }

    /** Registers of control whose next values are nested choices, decoders, and their own bits set or cleared, as in an arbiter. */
    void arbiters() {
        int width = dice.between(2, 9);
        Expr state = make.register(width);
        Supplier<Expr> oneHot =
                () -> Logic.shift(Op.SHIFT_LEFT, Logic.constant(1, width), make.index(dice.between(1, 5)));
        Expr next = dice.among(
                List.of(Logic.or(state, oneHot.get()), Logic.and(state, Logic.not(oneHot.get())), oneHot.get()));
        for (int choices = dice.between(1, 4); choices > 0; choices--) {
            Expr other = dice.oneIn(4) ? make.index(width) : state;
            next = dice.oneIn(2) ? Logic.mux(make.enable(), next, other) : Logic.mux(make.enable(), other, next);
        }
        sketch.load(state, next);
        Storage tags = sketch.memory(width, dice.between(2, 6));
        sketch.write(tags, make.enable(), make.index(tags.addressBits()), dice.oneIn(2) ? state : make.leaf(width));
        Expr front = make.register(width);
        sketch.load(front, make.held(front, make.read(tags)));
        Expr served = make.register(make.dataWidth());
        sketch.load(served, Logic.mux(make.fit(front, 1), make.leaf(served.width()), served));
        make.show(Logic.concat(List.of(state, front)));
    }

    /** A word from outside, perhaps from a link, is queued or passed on by one of its own fields, as at a stop of a ring. */
    void stops() {
        Expr slot = make.data.get(make.data.size() - 1);
        Expr isHere = Logic.equal(make.fit(slot, 2), make.index(2));
        Storage arrived = sketch.memory(slot.width(), dice.between(2, 4));
        sketch.write(arrived, Logic.and(make.enable(), isHere), make.index(arrived.addressBits()), slot);
        make.show(make.read(arrived));
        make.show(Logic.mux(isHere, make.from(make.data, slot.width()), slot));
        Expr distance = make.index(dice.between(9, 32));
        Expr factor = Logic.constant(1L << dice.below(9) | 1L << dice.below(9), distance.width());
        make.show(dice.oneIn(2) ? Logic.multiply(factor, distance) : Logic.multiply(distance, factor));
    }

    /** Control that depends on data under choices, gates that absorb each other, and checks on both. */
    void decisions() {
        List<Expr> bits = new ArrayList<>(dice.several(3, 3, () -> make.from(make.control, 1)));
        for (int added = dice.between(4, 8); added > 0; added--) {
            Expr a = make.perhapsNot(dice.among(bits));
            Expr b = make.perhapsNot(dice.among(bits));
            UnaryOperator<Expr> withA =
                    other -> dice.among(List.of(Logic.and(a, other), Logic.or(a, other), Logic.xor(a, other)));
            bits.add(withA.apply(dice.oneIn(2) ? withA.apply(b) : b));
        }
        List<Expr> facts = dice.several(2, 3, () -> make.value(dice.between(1, 3), 1));
        for (int results = 2; results > 0; results--) {
            int width = dice.between(1, 3);
            Expr value = make.from(facts, width);
            for (int choices = dice.between(1, 3); choices > 0; choices--) {
                Expr other = dice.oneIn(2) ? make.from(facts, width) : make.index(width);
                value = switch (dice.below(4)) {
                    case 0 -> make.combine(value, other);
                    case 1 -> Logic.mux(dice.among(bits), other, value);
                    default -> Logic.mux(dice.among(bits), value, other);
                };
            }
            make.show(value);
        }
        for (int checks = dice.between(1, 3); checks > 0; checks--) {
            Expr cause = dice.oneIn(2) ? make.condition(0) : dice.among(bits);
            sketch.failIf(Logic.and(Logic.and(dice.among(bits), make.enable()), cause), make.value(make.width(), 1));
        }
    }

    /** More scalar code, or more gates, than one method holds. */
    void bulk() {
        if (dice.oneIn(2)) {
            Expr early = Logic.xor(make.from(make.data, 9), make.value(9, 1));
            Expr product = square(early, Long.SIZE * dice.between(9, 10), early.width());
            make.show(Logic.add(Logic.mux(make.condition(0), product, make.leaf(early.width())), early));
            return;
        }
        int width = dice.between(33, Long.SIZE);
        List<Expr> sums = new ArrayList<>(List.of(make.index(width), make.register(width)));
        sketch.load(sums.get(1), Logic.add(sums.get(1), sums.get(0)));
        for (int added = dice.between(3, 4); added > 0; added--) {
            Expr last = sums.get(sums.size() - 1);
            Expr rotated = Logic.concat(List.of(Logic.slice(last, 0, 7), Logic.slice(last, 7, width - 7)));
            sums.add(Logic.subtract(rotated, dice.among(sums)));
        }
        make.show(sums.get(sums.size() - 1));
    }
}
