package weft.twin.sliced;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrewTest {
    private static final int LARGEST_TILE = 3;

    @Test
    void everyBlockIsServedOnceInEachRound() {
        for (int threads = 1; threads <= 4; threads++) {
            for (int blocks : new int[] {4, 7, 24, 101}) {
                Crew crew = new Crew(threads, blocks, LARGEST_TILE);
                int[] visits = new int[blocks];
                int[] chores = {0};
                for (int round = 1; round <= 50; round++) {
                    crew.run(() -> chores[0]++, (thread, from, to) -> {
                        assertThat(to - from).isLessThanOrEqualTo(LARGEST_TILE);
                        IntStream.range(from, to).forEach(block -> visits[block]++);
                    });
                    assertThat(visits).containsOnly(round);
                    assertThat(chores).containsOnly(round);
                }
            }
        }
    }

    @Test
    void aHelperTakesAllTilesWhileTheCallerIsBusyAndEndsOnceItIsIdle() throws InterruptedException {
        CountDownLatch tiles = new CountDownLatch(4);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        new Crew(2, 4, 1)
                .run(
                        () -> assertThatCode(() -> tiles.await(1, TimeUnit.MINUTES))
                                .doesNotThrowAnyException(),
                        (thread, from, to) -> {
                            threads.add(Thread.currentThread());
                            tiles.countDown();
                        });
        assertThat(threads).hasSize(1).doesNotContain(Thread.currentThread());
        Thread helper = threads.iterator().next();
        helper.join(TimeUnit.MINUTES.toMillis(1));
        assertThat(helper.isAlive()).isFalse();
    }

    @Test
    void whatIsThrownDoesNotDependOnTheThreads() {
        Crew.Task failing = (thread, from, to) -> IntStream.range(from, to)
                .filter(block -> block % 20 == 13)
                .forEach(block -> {
                    throw new IllegalStateException("block " + block);
                });
        for (int threads = 1; threads <= 4; threads++) {
            Crew crew = new Crew(threads, 60, LARGEST_TILE);
            assertThatThrownBy(() -> crew.run(failing)).hasMessage("block 13");
            assertThatThrownBy(() -> crew.run(
                            () -> {
                                throw new IllegalStateException("chore");
                            },
                            failing))
                    .hasMessage("chore");
        }
    }
}
