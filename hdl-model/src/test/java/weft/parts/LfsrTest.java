package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.sim.Engine;
import weft.sim.Simulation;

class LfsrTest {

    /** Both next-state functions, on a state that a test gives. */
    private static final class Step extends Component<Step.Params> {
        record Params(LfsrTaps taps, int steps) {}

        final UInt state = input(UInt.bits(params.taps().width()));
        final UInt fibonacci = output(UInt.bits(state.width()));
        final UInt galois = output(UInt.bits(state.width()));

        Step(LfsrTaps taps, int steps) {
            super(new Params(taps, steps));
        }

        @Override
        protected void build() {
            fibonacci.set(params.taps().fibonacci(state, params.steps()));
            galois.set(params.taps().galois(state, params.steps()));
        }
    }

    /** A linear map of bit vectors. Column k is the image of the vector with bit k alone. */
    private record Matrix(long[] columns) {
        long times(long vector) {
            long image = 0;
            for (long rest = vector; rest != 0; rest &= rest - 1) {
                image ^= columns[Long.numberOfTrailingZeros(rest)];
            }
            return image;
        }

        /** Where some number of steps lead from the state 1. */
        long after(BigInteger steps) {
            long state = 1;
            Matrix power = this;
            for (int bit = 0; bit < steps.bitLength(); bit++) {
                state = steps.testBit(bit) ? power.times(state) : state;
                power = new Matrix(
                        Arrays.stream(power.columns).map(power::times).toArray());
            }
            return state;
        }
    }

    /** By Pollard's rho method, which starts again with another constant if it finds only the number itself. */
    private static Set<BigInteger> primesOf(BigInteger number) {
        if (number.isProbablePrime(50)) {
            return Set.of(number);
        }
        BigInteger factor = number;
        for (BigInteger constant = BigInteger.ONE; factor.equals(number); constant = constant.add(BigInteger.ONE)) {
            BigInteger slow = BigInteger.TWO;
            BigInteger fast = BigInteger.TWO;
            do {
                slow = slow.pow(2).add(constant).mod(number);
                fast = fast.pow(2).add(constant).pow(2).add(constant).mod(number);
                factor = slow.subtract(fast).gcd(number);
            } while (factor.equals(BigInteger.ONE));
        }
        Set<BigInteger> primes = new HashSet<>(primesOf(factor));
        primes.addAll(primesOf(number.divide(factor)));
        return primes;
    }

    /**
     * For each form, whether its hardware has the period N = 2^width - 1. It has if N steps return to the start, and N / p steps
     * do not for any prime p that divides N.
     */
    private static List<Boolean> hasFullPeriod(LfsrTaps taps) {
        Step step = new Step(taps, 1);
        Simulation sim = Simulation.start(step, Engine.interpreter());
        BigInteger period = BigInteger.TWO.pow(taps.width()).subtract(BigInteger.ONE);
        Set<BigInteger> primes = primesOf(period);
        List<Boolean> full = new ArrayList<>();
        for (UInt form : List.of(step.fibonacci, step.galois)) {
            LongUnaryOperator hardware = state -> {
                sim.poke(step.state, state);
                return sim.peek(form);
            };
            Matrix matrix = new Matrix(IntStream.range(0, taps.width())
                    .mapToLong(bit -> 1L << bit)
                    .map(hardware)
                    .toArray());
            new Random(1)
                    .longs(20)
                    .map(bits -> bits >>> (Long.SIZE - taps.width()))
                    .forEach(state -> assertThat(hardware.applyAsLong(state))
                            .as("the step is linear")
                            .isEqualTo(matrix.times(state)));
            full.add(matrix.after(period) == 1
                    && primes.stream().allMatch(prime -> matrix.after(period.divide(prime)) != 1));
        }
        return full;
    }

    @Test
    void theMaximalTapsHaveTheFullPeriodAtEveryWidth() {
        for (int width = 2; width <= 64; width++) {
            LfsrTaps taps = LfsrTaps.maximal(width);
            assertThat(taps.width()).isEqualTo(width);
            assertThat(hasFullPeriod(taps)).as("%s", taps).containsExactly(true, true);
        }
    }

    /** Other taps would change the results of released designs. */
    @Test
    void theRouterKeepsItsTapsAndTheSwitchHasTheFullPeriod() {
        assertThat(LfsrTaps.maximal(16)).isEqualTo(LfsrTaps.of(16, 15, 13, 4));
        assertThat(hasFullPeriod(LfsrTaps.of(16, 14, 13, 11))).containsExactly(true, true);
    }

    /** The first polynomial is irreducible, so its period of 5 divides 15. The second has factors. */
    @Test
    void shorterPeriodsAreFoundOut() {
        assertThat(hasFullPeriod(LfsrTaps.of(4, 3, 2, 1))).containsExactly(false, false);
        assertThat(hasFullPeriod(LfsrTaps.of(64, 63))).containsExactly(false, false);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7, 10})
    void aRegisterVisitsEveryStateButZero(int width) {
        Lfsr lfsr = new Lfsr(LfsrTaps.maximal(width), 1, 1);
        Simulation sim = Simulation.start(lfsr, Engine.interpreter());
        sim.poke(lfsr.advance, true);
        Set<Long> seen = new HashSet<>();
        while (seen.add(sim.peek(lfsr.value))) {
            sim.step();
        }

        assertThat(seen).hasSize((1 << width) - 1).doesNotContain(0L);
    }

    @ParameterizedTest(name = "width {0}, {1} steps")
    @CsvSource({"2, 1", "7, 3", "13, 40", "64, 8"})
    void anAdvanceEqualsThatManySingleSteps(int width, int steps) {
        LfsrTaps taps = LfsrTaps.maximal(width);
        long mask = taps.exponents().stream()
                .mapToLong(exponent -> 1L << (exponent - 1))
                .sum();
        long ones = -1L >>> (Long.SIZE - width);
        Lfsr lfsr = new Lfsr(taps, steps, ones);
        Step step = new Step(taps, steps);
        Simulation register = Simulation.start(lfsr, Engine.interpreter());
        Simulation function = Simulation.start(step, Engine.interpreter());
        Random random = new Random(width);
        long state = ones;
        for (int cycle = 0; cycle < 200; cycle++) {
            long fibonacci = state;
            long galois = state;
            for (int done = 0; done < steps; done++) {
                fibonacci = ((fibonacci << 1) & ones) | (Long.bitCount(fibonacci & mask) % 2);
                galois = (galois >>> 1) ^ ((galois & 1) * mask);
            }
            function.poke(step.state, state);
            assertThat(function.peek(step.galois)).isEqualTo(galois);
            assertThat(register.peek(lfsr.value)).isEqualTo(state);

            boolean advance = random.nextBoolean();
            register.poke(lfsr.advance, advance);
            register.step();
            state = advance ? fibonacci : state;
        }
    }

    @Test
    void refusesWhatCannotRun() {
        LfsrTaps taps = LfsrTaps.of(7, 6);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lfsr(taps, 1, 0))
                .withMessageStartingWith("seed must not be 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lfsr(taps, 1, 128))
                .withMessage("seed must be an unsigned number of 7 bits, but is 0x80");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> taps.galois(UInt.constant(1, 8), 1))
                .withMessage("the taps [7, 6] need a state of 7 bits, but it has 8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LfsrTaps.of(6, 7))
                .withMessageContaining("in descending order, but are [6, 7]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LfsrTaps.maximal(65))
                .withMessageStartingWith("width must be from 2 to 64, but is 65");
    }
}
