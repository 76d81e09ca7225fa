package weft.twin;

import static org.assertj.core.api.Assertions.assertThat;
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

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.UInt;
import weft.sim.Engine;
import weft.sim.Simulation;

/** Every operator against arithmetic on numbers, on both engines, and on signals as well as on constants that fold. */
class OperatorTest {
    /** The operands as the model sees them. {@code by} is the shift amount. */
    private record In(BigInteger a, BigInteger b, int by, int width) {
        BigInteger sa() {
            return signed(a);
        }

        BigInteger sb() {
            return signed(b);
        }

        private BigInteger signed(BigInteger bits) {
            BigInteger range = BigInteger.TWO.pow(width);
            return bits.multiply(BigInteger.TWO).compareTo(range) >= 0 ? bits.subtract(range) : bits;
        }
    }

    private interface Hardware {
        Data<?> of(UInt a, UInt b, UInt by);
    }

    private record Operator(String name, Hardware hardware, Function<In, Object> model) {}

    private static final List<Operator> OPERATORS = List.of(
            new Operator("loop back", (a, b, by) -> a, In::a),
            new Operator("plus", (a, b, by) -> a.plus(b), in -> in.a.add(in.b)),
            new Operator("minus", (a, b, by) -> a.minus(b), in -> in.a.subtract(in.b)),
            new Operator("plus bit", (a, b, by) -> a.plus(b.bit(0)), in -> in.a.add(in.b.mod(BigInteger.TWO))),
            new Operator("times", (a, b, by) -> a.times(b), in -> in.a.multiply(in.b)),
            new Operator(
                    "signed times",
                    (a, b, by) ->
                            a.asSInt().extend(2 * a.width()).times(b.asSInt().extend(2 * a.width())),
                    in -> in.sa().multiply(in.sb())),
            new Operator(
                    "negate", (a, b, by) -> a.asSInt().negate(), in -> in.sa().negate()),
            new Operator("and", (a, b, by) -> a.and(b), in -> in.a.and(in.b)),
            new Operator("or", (a, b, by) -> a.or(b), in -> in.a.or(in.b)),
            new Operator("xor", (a, b, by) -> a.xor(b), in -> in.a.xor(in.b)),
            new Operator("not", (a, b, by) -> a.not(), in -> in.a.not()),
            new Operator("eq", (a, b, by) -> a.eq(b), in -> in.a.equals(in.b)),
            new Operator("ne", (a, b, by) -> a.ne(b), in -> !in.a.equals(in.b)),
            new Operator("lt", (a, b, by) -> a.lt(b), in -> in.a.compareTo(in.b) < 0),
            new Operator("le", (a, b, by) -> a.le(b), in -> in.a.compareTo(in.b) <= 0),
            new Operator("gt", (a, b, by) -> a.gt(b), in -> in.a.compareTo(in.b) > 0),
            new Operator("ge", (a, b, by) -> a.ge(b), in -> in.a.compareTo(in.b) >= 0),
            new Operator(
                    "signed lt",
                    (a, b, by) -> a.asSInt().lt(b.asSInt()),
                    in -> in.sa().compareTo(in.sb()) < 0),
            new Operator(
                    "signed ge",
                    (a, b, by) -> a.asSInt().ge(b.asSInt()),
                    in -> in.sa().compareTo(in.sb()) >= 0),
            new Operator("any", (a, b, by) -> a.any(), in -> in.a.signum() != 0),
            new Operator("all", (a, b, by) -> a.all(), in -> in.a.bitCount() == in.width),
            new Operator("bit", (a, b, by) -> a.bit(by), in -> in.a.testBit(in.by)),
            new Operator("shift left", (a, b, by) -> a.shiftLeft(by), in -> in.a.shiftLeft(in.by)),
            new Operator("shift right", (a, b, by) -> a.shiftRight(by), in -> in.a.shiftRight(in.by)),
            new Operator(
                    "signed shift",
                    (a, b, by) -> a.asSInt().shiftRight(by),
                    in -> in.sa().shiftRight(in.by)),
            new Operator(
                    "shift by b",
                    (a, b, by) -> a.shiftRight(b),
                    in -> in.a.shiftRight(in.b.min(BigInteger.valueOf(999)).intValue())),
            new Operator(
                    "slice", (a, b, by) -> a.slice(a.width() - 1, a.width() / 3), in -> in.a.shiftRight(in.width / 3)),
            new Operator(
                    "concat",
                    (a, b, by) -> concat(a, b),
                    in -> in.a.shiftLeft(in.width).add(in.b)),
            new Operator("mux", (a, b, by) -> mux(by.bit(0), a, b), in -> in.by % 2 == 1 ? in.a : in.b),
            new Operator(
                    "select",
                    (a, b, by) -> select(by.truncate(2), List.of(a, b, a.not())),
                    in -> List.of(in.a, in.b, in.a.not(), BigInteger.ZERO).get(in.by % 4)),
            new Operator(
                    "wide select",
                    (a, b, by) -> select(by, listOf(300, index -> UInt.constant(3 * index, 10))),
                    in -> BigInteger.valueOf(in.by < 300 ? 3 * in.by : 0)),
            new Operator(
                    "selectOneHot",
                    (a, b, by) -> selectOneHot(by.truncate(2), List.of(a, b)),
                    in -> List.of(BigInteger.ZERO, in.a, in.b, in.a.or(in.b)).get(in.by % 4)),
            new Operator(
                    "lowest index",
                    (a, b, by) -> oneHotIndex(lowestOne(a)),
                    in -> BigInteger.valueOf(Math.max(0, in.a.getLowestSetBit()))),
            new Operator("countOnes", (a, b, by) -> countOnes(a), in -> BigInteger.valueOf(in.a.bitCount())));

    private static final int AMOUNT_BITS = 9;

    /** With constants given, each operand is a signal or a constant as the bits of {@code fixed} say. */
    private record Params(int width, int fixed, BigInteger a, BigInteger b, int by) {}

    private static final class AllOperators extends Component<Params> {
        final UInt a = input(UInt.bits(params.width()));
        final UInt b = input(UInt.bits(params.width()));
        final UInt by = input(UInt.bits(AMOUNT_BITS));
        final List<UInt> results =
                listOf(OPERATORS.size(), index -> output(UInt.bits(result(index).width())));

        AllOperators(Params params) {
            super(params);
        }

        private UInt result(int index) {
            return pack(OPERATORS
                    .get(index)
                    .hardware()
                    .of(
                            (params.fixed() & 1) == 0 ? a : UInt.constant(params.a(), params.width()),
                            (params.fixed() & 2) == 0 ? b : UInt.constant(params.b(), params.width()),
                            (params.fixed() & 4) == 0 ? by : UInt.constant(params.by(), AMOUNT_BITS)));
        }

        @Override
        protected void build() {
            for (int index : range(results.size())) {
                results.get(index).set(result(index));
            }
        }
    }

    private static In draw(Random random, int width) {
        BigInteger top = BigInteger.TWO.pow(width - 1);
        Supplier<BigInteger> value = () -> List.of(
                        BigInteger.ZERO,
                        BigInteger.ONE,
                        top,
                        top.shiftLeft(1).subtract(BigInteger.ONE),
                        new BigInteger(width, random),
                        new BigInteger(width, random))
                .get(random.nextInt(6));
        int by = List.of(0, 8, 32, 64, width - 1, width, random.nextInt(width), random.nextInt(1 << AMOUNT_BITS))
                .get(random.nextInt(8));
        return new In(value.get(), value.get(), by, width);
    }

    private static void verify(AllOperators top, Simulation sim, In in) {
        sim.poke(top.a, in.a);
        sim.poke(top.b, in.b);
        sim.poke(top.by, in.by);
        for (int index = 0; index < OPERATORS.size(); index++) {
            Object exact = OPERATORS.get(index).model().apply(in);
            BigInteger number = exact instanceof Boolean bit ? BigInteger.valueOf(bit ? 1 : 0) : (BigInteger) exact;
            UInt result = top.results.get(index);
            assertThat(sim.peekBig(result))
                    .as("%s of %s", OPERATORS.get(index).name(), in)
                    .isEqualTo(number.mod(BigInteger.TWO.pow(result.width())));
        }
    }

    @ParameterizedTest(name = "{0} bits")
    @ValueSource(ints = {1, 2, 8, 31, 32, 33, 63, 64, 65, 81, 128, 129, 200})
    void everyOperatorIsExact(int width) {
        Random random = new Random(width);
        for (Engine engine : List.of(Engine.interpreter(), Twin.engine())) {
            AllOperators top = new AllOperators(new Params(width, 0, BigInteger.ZERO, BigInteger.ZERO, 0));
            Simulation sim = Simulation.start(top, engine);
            for (int trial = 0; trial < 100; trial++) {
                verify(top, sim, draw(random, width));
            }
            for (int fixed = 1; fixed < 8; fixed++) {
                In in = draw(random, width);
                AllOperators folded = new AllOperators(new Params(width, fixed, in.a, in.b, in.by));
                verify(folded, Simulation.start(folded, engine), in);
            }
        }
    }
}
