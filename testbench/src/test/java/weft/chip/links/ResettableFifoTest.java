package weft.chip.links;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.range;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.hdl.Clock;
import weft.hdl.UInt;
import weft.sim.Simulation;
import weft.sim.model.EdgeSchedule;
import weft.twin.Twin;

class ResettableFifoTest {
    /**
     * The writer numbers its entries. They must come out in rising order, and a number may be missing only if the reader has been told of a
     * reset since the entry before.
     */
    @ParameterizedTest(name = "depth {0}, periods {1} and {2}")
    @CsvSource({"2, 10, 10", "2, 3, 17", "8, 17, 3", "8, 10, 11", "4, 1, 9"})
    void entriesAreLostOnlyToAResetOfWhichBothSidesAreTold(int depth, long writing, long reading) {
        ResettableFifo<UInt> fifo = new ResettableFifo<>(UInt.bits(20), depth);
        List<Clock> clocks = List.of(fifo.enqClock, fifo.deqClock);
        EdgeSchedule schedule = new EdgeSchedule(new long[] {writing, reading});
        Random random = new Random(depth * writing);
        long[] resetUntil = {-1, -1};
        long next = 1;
        long last = 0;
        long taken = 0;
        long gaps = 0;
        boolean told = false;
        try (Simulation sim = Simulation.start(fifo, Twin.engine())) {
            for (int step = 0; step < 100_000; step++) {
                long now = schedule.nextEdge();
                BitSet rising = schedule.next();
                for (int side : range(2)) {
                    if (random.nextInt(400) == 0) {
                        resetUntil[side] = now + Math.max(writing, reading) * (4 + random.nextInt(3));
                    }
                    sim.holdReset(clocks.get(side), now < resetUntil[side]);
                }
                sim.poke(fifo.enq.valid(), now >= resetUntil[0] && random.nextInt(4) > 0);
                sim.poke(fifo.enq.data(), next);
                sim.poke(fifo.deq.ready(), now >= resetUntil[1] && random.nextInt(4) > 0);
                if (rising.get(0) && sim.peek(fifo.enq.valid()) && sim.peek(fifo.enq.ready())) {
                    assertThat(sim.peek(fifo.enqLinked)).isTrue();
                    next++;
                }
                if (rising.get(1) && sim.peek(fifo.deq.valid()) && sim.peek(fifo.deq.ready())) {
                    long entry = sim.peek(fifo.deq.data());
                    assertThat(entry).isBetween(last + 1, told ? next - 1 : last + 1);
                    gaps += entry > last + 1 ? 1 : 0;
                    last = entry;
                    told = false;
                    taken++;
                } else if (rising.get(1) && !sim.peek(fifo.deq.valid()) && !sim.peek(fifo.deqLinked)) {
                    told = true;
                }
                sim.edge(rising.stream().mapToObj(clocks::get).toArray(Clock[]::new));
            }
        }
        assertThat(taken).isGreaterThan(1000);
        assertThat(gaps).isGreaterThan(20);
    }
}
