package weft.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class ForecastTest {
    private final List<String> said = new ArrayList<>();
    private long millis;

    /** A run does one cycle in each millisecond of a clock that the test turns. */
    private void run(long cycles, LongUnaryOperator planned) {
        Forecast forecast = new Forecast("cycles", said::add, () -> millis * 1_000_000);
        for (millis = 0; millis < cycles; millis++) {
            forecast.update(millis, planned.applyAsLong(millis));
        }
    }

    @Test
    void aRunOfMinutesIsAnnouncedOnceInItsFirstSeconds() {
        run(600_000, done -> 600_000);

        assertThat(said).singleElement().asString().contains("10 minutes", "4,000 of at least 600,000 cycles");
    }

    @Test
    void aSlowStartIsNotTakenForThePace() {
        Forecast forecast = new Forecast("cycles", said::add, () -> millis * 1_000_000);
        for (millis = 0; millis < 20_000; millis++) {
            forecast.update(millis * millis * millis, 8_000_000_000_000L);
        }

        assertThat(said).isEmpty();
    }

    @Test
    void aRunOfSecondsIsNotAnnounced() {
        run(50_000, done -> 50_000);

        assertThat(said).isEmpty();
    }

    @Test
    void aRunThatDecidesToGoOnIsAnnouncedAgain() {
        run(200_000, done -> done < 120_000 ? 120_000 : 18_000_000);

        assertThat(said).hasSize(2).last().asString().contains("5 hours");
    }
}
