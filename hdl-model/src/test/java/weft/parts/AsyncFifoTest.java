package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.hdl.Clock;
import weft.hdl.Component;
import weft.hdl.ReadyValid;
import weft.hdl.Reset;
import weft.hdl.UInt;
import weft.sim.Engine;
import weft.sim.Simulation;

/** The asynchronous FIFO against a plain queue. */
class AsyncFifoTest {
    private static final class Bridge extends Component<Bridge.Params> {
        record Params(int depth, double writerMhz, double readerMhz, Reset reset) {}

        final Clock writer = mainClock(params.reset(), params.writerMhz());
        final Clock reader = clock(params.reset(), params.readerMhz());
        final ReadyValid<UInt> in = input(ReadyValid.of(UInt.bits(12)));
        final ReadyValid<UInt> out = on(reader, output(ReadyValid.of(UInt.bits(12))));
        private final AsyncFifo<UInt> fifo = instance(new AsyncFifo<>(UInt.bits(12), params.depth()), writer, reader);

        Bridge(int depth, double writerMhz, double readerMhz, Reset reset) {
            super(new Params(depth, writerMhz, readerMhz, reset));
        }

        @Override
        protected void build() {
            in.connectTo(fifo.enq);
            fifo.deq.connectTo(out);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, SYNC_HIGH", "4, ASYNC_LOW", "16, SYNC_LOW"})
    void itKeepsTheOrderUnderAnyEdgesAndStalls(int depth, Reset reset) {
        Bridge top = new Bridge(depth, 100, 100, reset);
        Simulation sim = Simulation.start(top, Engine.interpreter());
        Random random = new Random(depth);
        Deque<Long> model = new ArrayDeque<>();
        int fullest = 0;
        int delivered = 0;
        for (int step = 0; step < 3000; step++) {
            boolean filling = step / 200 % 2 == 0;
            boolean writes = random.nextInt(4) < (filling ? 3 : 1);
            boolean reads = !writes || random.nextInt(3) == 0;
            sim.poke(top.in.valid(), random.nextInt(5) > 0);
            sim.poke(top.in.data(), random.nextInt(1 << 12));
            sim.poke(top.out.ready(), random.nextInt(5) > (filling ? 2 : 0));
            if (sim.peek(top.out.valid())) {
                assertThat(sim.peek(top.out.data())).isEqualTo(model.element());
                if (reads && sim.peek(top.out.ready())) {
                    model.remove();
                    delivered++;
                }
            }
            if (writes && sim.peek(top.in.valid()) && sim.peek(top.in.ready())) {
                model.add(sim.peek(top.in.data()));
            }
            fullest = Math.max(fullest, model.size());
            sim.edge(
                    writes && reads
                            ? new Clock[] {top.writer, top.reader}
                            : new Clock[] {writes ? top.writer : top.reader});
        }
        assertThat(fullest).isEqualTo(depth + 1);
        assertThat(delivered).isGreaterThan(200);
    }

    @Test
    void anEntryCanLeaveAtTheFourthEdge() {
        Bridge top = new Bridge(4, 100, 100, Reset.SYNC_HIGH);
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.poke(top.in.valid(), true);
        sim.edge(top.writer);
        for (int edges = 0; edges < 3; edges++) {
            assertThat(sim.peek(top.out.valid())).isFalse();
            sim.edge(top.reader);
        }
        assertThat(sim.peek(top.out.valid())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"100, 100", "100, 97", "97, 100", "250, 40", "40, 250"})
    void eightEntriesKeepUpWithTheSlowerClock(double writerMhz, double readerMhz) {
        Bridge top = new Bridge(8, writerMhz, readerMhz, Reset.SYNC_HIGH);
        Simulation sim = Simulation.start(top, Engine.interpreter());
        sim.poke(top.in.valid(), true);
        sim.poke(top.out.ready(), true);
        boolean writerIsSlower = writerMhz < readerMhz;
        for (int edge = 0; edge < 300; edge++) {
            sim.step(writerIsSlower ? top.writer : top.reader);
            assertThat(edge < 3 || sim.peek(writerIsSlower ? top.in.ready() : top.out.valid()))
                    .as("edge %d", edge)
                    .isTrue();
        }
    }

    @Test
    void theDepthIsAPowerOfTwo() {
        assertThatThrownBy(() -> new AsyncFifo<>(UInt.bits(1), 6))
                .hasMessage("depth must be a power of two from 2, but is 6");
    }
}
