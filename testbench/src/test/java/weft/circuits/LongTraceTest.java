package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.cli.Main;
import weft.cli.Weft;
import weft.hdl.UInt;
import weft.parts.Fifo;
import weft.sim.Simulation;
import weft.twin.Twin;

/** A waveform streams to disk. */
class LongTraceTest {
    /** Traces a million cycles of a FIFO, to the file that the argument names. */
    public static void main(String[] arguments) {
        Fifo<UInt> fifo = new Fifo<>(UInt.bits(32), 4);
        try (Simulation sim = Simulation.start(fifo, Twin.engine())) {
            sim.traceTo(Path.of(arguments[0]));
            sim.poke(fifo.enq.valid(), true);
            sim.poke(fifo.deq.ready(), true);
            for (int cycle = 0; cycle < 1_000_000; cycle++) {
                sim.poke(fifo.enq.data(), cycle);
                sim.step();
            }
        }
    }

    @Test
    @Tag("slow")
    void aMillionCyclesFitAHeapSmallerThanTheFile(@TempDir Path folder) throws IOException, InterruptedException {
        Path vcd = folder.resolve("long.vcd");
        ProcessBuilder java = Weft.process(List.of("-Xmx32m"), vcd);
        java.command().replaceAll(word -> word.equals(Main.class.getName()) ? LongTraceTest.class.getName() : word);
        Weft.finish(java).succeeded();
        assertThat(Files.size(vcd)).isGreaterThan(32L << 20);
    }
}
