package weft.fabric.prototype;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.sim.Engine;
import weft.sim.Simulation;

/** The serial divider and printer, against Java's own. */
class ArithmeticTest {
    private final Random random = new Random(1);

    @Test
    void theDividerRoundsDownAndGivesZeroForNoDivisor() {
        Divider divider = new Divider(13, 5);
        try (Simulation sim = Simulation.start(divider, Engine.interpreter())) {
            for (int round = 0; round < 200; round++) {
                int dividend = round < 32 ? 8191 : random.nextInt(8192);
                int divisor = round % 32;
                sim.poke(divider.dividend, dividend);
                sim.poke(divider.divisor, divisor);
                sim.poke(divider.start, true);
                sim.step();
                sim.poke(divider.start, false);
                while (sim.peek(divider.busy)) {
                    sim.step();
                }
                assertThat(sim.peek(divider.quotient)).isEqualTo(divisor == 0 ? 0 : dividend / divisor);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 24, 30})
    void thePrinterSpellsEveryLengthOfNumberUnderStalls(int width) {
        DecimalPrinter printer = new DecimalPrinter(width);
        long most = (1L << width) - 1;
        long[] numbers = LongStream.concat(
                        LongStream.of(0, 5, 10, 99, 100, 101, most),
                        LongStream.range(0, width).map(shift -> random.nextLong(most) >> shift))
                .toArray();
        try (Simulation sim = Simulation.start(printer, Engine.interpreter())) {
            for (long number : numbers) {
                assertThat(print(sim, printer, number, false)).isEqualTo(Long.toString(number));
                assertThat(print(sim, printer, number, true))
                        .isEqualTo(BigDecimal.valueOf(number, 2).toPlainString());
            }
        }
    }

    private String print(Simulation sim, DecimalPrinter printer, long number, boolean hundredths) {
        sim.poke(printer.in.valid(), true);
        sim.poke(printer.in.data().value(), number);
        sim.poke(printer.in.data().hundredths(), hundredths);
        StringBuilder text = new StringBuilder();
        boolean taken = false;
        while (!taken) {
            boolean ready = random.nextBoolean();
            sim.poke(printer.out.ready(), ready);
            if (ready && sim.peek(printer.out.valid())) {
                text.append((char) sim.peek(printer.out.data()));
            }
            taken = sim.peek(printer.in.ready());
            sim.step();
        }
        return text.toString();
    }
}
