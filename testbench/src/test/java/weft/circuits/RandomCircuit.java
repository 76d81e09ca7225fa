package weft.circuits;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.countOnes;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.oneHotIndex;
import static weft.hdl.Ops.pack;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.select;
import static weft.hdl.Ops.selectOneHot;
import static weft.hdl.Ops.unpack;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.EnumSignal;
import weft.hdl.Memory;
import weft.hdl.Rom;
import weft.hdl.SInt;
import weft.hdl.SyncMemory;
import weft.hdl.Type;
import weft.hdl.UInt;

/** A seeded jumble of every operator and statement, at widths from 1 to 200, with memories and children. */
public final class RandomCircuit extends Component<RandomCircuit.Params> {
    public record Params(long seed, int levels) {}

    private enum Mode {
        OFF,
        SLOW,
        FAST,
        TEST,
        DONE
    }

    private record Pair(SInt signed, Bool flag, UInt bits) implements Bundle<Pair> {}

    private static final int[] AWKWARD_WIDTHS = {1, 1, 2, 3, 8, 31, 32, 33, 63, 64, 65, 81, 127, 128, 129, 200};

    private final Dice dice = new Dice(params.seed());

    public final List<UInt> in = listOf(4, index -> input(UInt.bits(width())));
    public final List<UInt> out = listOf(6, index -> output(UInt.bits(width())));

    private final List<UInt> registers = listOf(6, index -> {
        int width = width();
        return index % 3 == 0 ? regNoReset(UInt.bits(width)) : reg(UInt.bits(width), constant(width));
    });
    private final EnumSignal<Mode> mode = reg(Mode.SLOW);
    private final Type<Pair> pairType =
            Type.ofRecord(f -> new Pair(f.of(SInt.bits(width())), f.bool(), f.bits(width())));
    private final Pair pair = reg(pairType, pairType.zero());
    private final int depth = 1 + dice.below(9);
    private final int wordWidth = width();
    private final Memory<Pair> quick = memory(pairType, depth);
    private final SyncMemory<UInt> block = syncMemory(UInt.bits(wordWidth), depth);
    private final Rom<UInt> table = rom(UInt.bits(wordWidth), listOf(depth, index -> constant(wordWidth)));

    /** The first two children share a definition. */
    private final List<RandomCircuit> children = listOf(
            params.levels() == 0 ? 0 : 3,
            index -> instance(new RandomCircuit(params.seed() * 31 + index / 2, params.levels() - 1)));

    public RandomCircuit(long seed, int levels) {
        super(new Params(seed, levels));
    }

    /** Equal to any other, since the parameters decide it. */
    private static final class Dice {
        final Random random;

        Dice(long seed) {
            random = new Random(new SplittableRandom(seed).nextLong());
        }

        int below(int bound) {
            return random.nextInt(bound);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Dice;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    @Override
    protected void build() {
        List<UInt> pool = new ArrayList<>(in);
        pool.addAll(registers);
        pool.addAll(List.of(pack(mode), pack(pair), pair.bits()));
        grow(pool, 12);
        for (RandomCircuit child : children) {
            child.in.forEach(port -> drive(port, pool));
            pool.addAll(child.out);
        }
        for (int round = 0; round < 3; round++) {
            UInt local = wire(UInt.bits(width()));
            drive(local, pool);
            pool.add(local);
            grow(pool, 10);
        }
        for (int round = 0; round < 4; round++) {
            branch(pool, 3, () -> changeState(pool));
        }
        for (int index : range(out.size())) {
            // Folding all values into some output lets no mistake go unseen.
            UInt digest = constant(out.get(index).width());
            for (int value = index; value < pool.size(); value += out.size()) {
                for (int low = 0; low < pool.get(value).width(); low += digest.width()) {
                    digest = digest.xor(fit(pool.get(value).shiftRight(low), digest.width()));
                }
            }
            out.get(index).set(digest);
        }
    }

    private void grow(List<UInt> pool, int count) {
        for (int added = 0; added < count; added++) {
            pool.add(expression(pool, width(), 2));
        }
    }

    private void drive(UInt target, List<UInt> pool) {
        int cut = dice.below(2) * dice.below(target.width());
        target.slice(target.width() - 1, cut).set(expression(pool, target.width() - cut, 1));
        if (cut > 0) {
            target.slice(cut - 1, 0).set(expression(pool, cut, 1));
        }
        branch(pool, 2, () -> {
            UInt part = partOf(target);
            part.set(expression(pool, part.width(), 1));
        });
    }

    /** All of a signal, or a slice of it. */
    private UInt partOf(UInt signal) {
        int low = dice.below(signal.width());
        return dice.below(2) == 0 ? signal : signal.slice(low + dice.below(signal.width() - low), low);
    }

    /** A mask for some number of lanes that divides a word. */
    private UInt mask(List<UInt> pool, int wordBits) {
        int lanes = 1 + dice.below(8);
        while (wordBits % lanes != 0) {
            lanes--;
        }
        return expression(pool, lanes, 0);
    }

    private void branch(List<UInt> pool, int levels, Runnable leaf) {
        Runnable arm = () -> {
            if (levels == 1 || dice.below(2) == 0) {
                leaf.run();
            }
            if (levels > 1 && dice.below(3) > 0) {
                branch(pool, levels - 1, leaf);
            }
        };
        switch (dice.below(7)) {
            case 0 -> when(condition(pool, 1), arm);
            case 1 -> when(condition(pool, 1), arm).otherwise(arm);
            case 2 ->
                when(condition(pool, 1), arm).elseWhen(condition(pool, 1), arm).elseWhen(condition(pool, 0), arm);
            case 3 -> switchOn(mode).is(Mode.FAST, arm).is(Mode.OFF, () -> {}).otherwise(arm);
            case 4 ->
                switchOn(expression(pool, 3, 1))
                        .is(5, arm)
                        .is(0, () -> {})
                        .is(2, arm)
                        .otherwise(arm);
            case 5 -> switchOn(expression(pool, 1, 1)).is(1, arm).is(0, arm);
            default ->
                switchOn(mode)
                        .is(Mode.DONE, arm)
                        .is(Mode.OFF, arm)
                        .is(Mode.TEST, () -> {})
                        .is(Mode.SLOW, arm)
                        .is(Mode.FAST, arm);
        }
    }

    private void changeState(List<UInt> pool) {
        UInt register = partOf(registers.get(dice.below(registers.size())));
        switch (dice.below(9)) {
            case 0 -> mode.setNext(unpack(EnumSignal.of(Mode.class), expression(pool, 3, 1)));
            case 1 ->
                pair.setNext(mux(
                        condition(pool, 0),
                        quick.read(address(pool)),
                        unpack(pairType, expression(pool, pairType.width(), 1))));
            case 2 -> quick.write(address(pool), unpack(pairType, expression(pool, pairType.width(), 1)));
            case 3 -> block.write(address(pool), expression(pool, wordWidth, 1));
            case 4 ->
                quick.write(
                        address(pool),
                        unpack(pairType, expression(pool, pairType.width(), 1)),
                        mask(pool, pairType.width()));
            case 5 -> block.write(address(pool), expression(pool, wordWidth, 1), mask(pool, wordWidth));
            default -> register.setNext(expression(pool, register.width(), 2));
        }
    }

    private UInt address(List<UInt> pool) {
        return expression(pool, UInt.below(depth).width(), 0);
    }

    private Bool condition(List<UInt> pool, int levels) {
        int width = width();
        UInt a = expression(pool, width, levels);
        UInt b = expression(pool, width, levels);
        return switch (dice.below(levels == 0 ? 11 : 15)) {
            case 0 -> a.eq(b);
            case 1 -> a.lt(b);
            case 2 -> a.ge(b);
            case 3 -> a.asSInt().le(b.asSInt());
            case 4 -> a.asSInt().gt(b.asSInt());
            case 5 -> dice.below(2) == 0 ? a.any() : a.all();
            case 6 -> mode.is(Mode.values()[dice.below(5)]);
            case 7 -> a.bit(expression(pool, 1 + dice.below(8), 0));
            case 8, 9, 10 -> a.bit(dice.below(width));
            case 11 -> condition(pool, 0).and(condition(pool, levels - 1));
            case 12 -> condition(pool, 0).or(condition(pool, levels - 1));
            case 13 -> condition(pool, 0).xor(condition(pool, levels - 1));
            default -> condition(pool, levels - 1).not();
        };
    }

    private UInt expression(List<UInt> pool, int width, int levels) {
        if (levels == 0) {
            return dice.below(10) == 0 ? constant(width) : fit(pool.get(dice.below(pool.size())), width);
        }
        Supplier<UInt> operand = () -> expression(pool, width, levels - 1);
        Supplier<UInt> amount = () -> expression(pool, dice.below(8) == 0 ? width() : 1 + dice.below(8), 0);
        int options = 1 + dice.below(7);
        return switch (dice.below(24)) {
            case 0 -> operand.get().plus(operand.get());
            case 1 -> operand.get().minus(operand.get());
            case 2 -> operand.get().times(operand.get());
            case 3 -> operand.get().and(operand.get());
            case 4 -> operand.get().or(operand.get());
            case 5 -> operand.get().xor(operand.get());
            case 6 -> operand.get().not();
            case 7 -> operand.get().shiftLeft(amount.get());
            case 8 -> operand.get().shiftRight(amount.get());
            case 9 -> operand.get().asSInt().shiftRight(amount.get()).asUInt();
            case 10 ->
                operand.get()
                        .shiftLeft(dice.below(width + 2))
                        .asSInt()
                        .shiftRight(dice.below(width + 2))
                        .negate()
                        .asUInt();
            case 11, 12 -> mux(condition(pool, levels - 1), operand.get(), operand.get());
            case 13 -> mux(condition(pool, levels - 1), operand.get(), 0);
            case 14 ->
                select(expression(pool, UInt.below(options).width(), 0), listOf(options, index -> operand.get()));
            case 15 -> selectOneHot(expression(pool, options, 0), listOf(options, index -> operand.get()));
            case 16 -> fit(concat(expression(pool, width(), levels - 1), condition(pool, 0), operand.get()), width);
            case 17 -> fit(pack(quick.read(address(pool))), width);
            case 18 -> fit(block.readNextCycle(address(pool), condition(pool, 0)), width);
            case 19 -> fit(table.read(address(pool)), width);
            case 20 -> operand.get().plus(condition(pool, levels - 1)).minus(condition(pool, 0));
            case 21 -> fit(countOnes(expression(pool, options, levels - 1)), width);
            case 22 -> fit(oneHotIndex(lowestOne(expression(pool, 3 * options, levels - 1))), width);
            default -> operand.get().named("part");
        };
    }

    private UInt fit(UInt value, int width) {
        if (value.width() < width) {
            return dice.below(2) == 0
                    ? value.extend(width)
                    : value.asSInt().extend(width).asUInt();
        }
        int low = dice.below(2) * dice.below(value.width() - width + 1);
        return value.slice(low + width - 1, low);
    }

    private UInt constant(int width) {
        BigInteger ones = BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
        return UInt.constant(
                List.of(
                                BigInteger.ZERO,
                                BigInteger.ONE,
                                ones,
                                new BigInteger(width, dice.random),
                                new BigInteger(width, dice.random))
                        .get(dice.below(5)),
                width);
    }

    private int width() {
        return switch (dice.below(3)) {
            case 0 -> AWKWARD_WIDTHS[dice.below(AWKWARD_WIDTHS.length)];
            case 1 -> 1 + dice.below(12);
            default -> 1 + dice.below(200);
        };
    }
}
