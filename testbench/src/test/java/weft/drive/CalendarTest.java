package weft.drive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CalendarTest {
    private static final int NUMBERS = 40;

    /** The model is a plain map. The cycles lie in the past, near, at the edge of the ring and far beyond it. */
    @Test
    void aNumberComesOutInTheFirstCycleTakenThatIsNotBeforeItsOwn() {
        SplittableRandom random = new SplittableRandom(1);
        long[] distances = {-5, 0, 10, 1015, 5000};
        Calendar calendar = new Calendar(NUMBERS);
        Map<Integer, Long> due = new HashMap<>();
        long cycle = 0;
        for (int turn = 0; turn < 20_000; turn++) {
            int number = random.nextInt(NUMBERS);
            if (!due.containsKey(number)) {
                long wanted = cycle + distances[random.nextInt(distances.length)] + random.nextInt(20);
                calendar.add(number, wanted);
                due.put(number, Math.max(cycle, wanted));
            }
            assertThat(calendar.next()).isEqualTo(Collections.min(due.values()));
            long through = random.nextInt(50) == 0 ? cycle + random.nextInt(3000) : cycle;
            List<Integer> taken = new ArrayList<>();
            calendar.takeThrough(through, taken::add);
            assertThat(taken)
                    .containsExactlyInAnyOrderElementsOf(due.keySet().stream()
                            .filter(key -> due.get(key) <= through)
                            .toList());
            taken.forEach(due::remove);
            assertThat(calendar.isEmpty()).isEqualTo(due.isEmpty());
            cycle = through + 1;
        }
        calendar.clear();
        assertThat(calendar.next()).isEqualTo(Long.MAX_VALUE);
    }
}
