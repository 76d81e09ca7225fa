import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import weft.hdl.AxiStream;
import weft.parts.Beat;
import weft.sim.Simulation;
import weft.twin.Twin;

class FunnelTest {
    private final Funnel funnel = new Funnel(new Funnel.Params(2));

    @Test
    void keepsPacketsWholeAndGivesTheirChecksums() {
        List<String> packets = List.of("weave", "in");
        int[] sent = new int[packets.size()];
        List<String> words = new ArrayList<>();
        List<Long> checksums = new ArrayList<>();
        try (Simulation sim = Simulation.start(funnel, Twin.engine())) {
            sim.poke(funnel.out.ready(), true);
            sim.poke(funnel.checksums.ready(), true);
            for (int cycle = 0; cycle < 8; cycle++) {
                for (int source = 0; source < sent.length; source++) {
                    offer(sim, funnel.in.get(source), packets.get(source).substring(sent[source]));
                }
                for (int source = 0; source < sent.length; source++) {
                    AxiStream<Beat> in = funnel.in.get(source);
                    sent[source] += sim.peek(in.valid()) && sim.peek(in.ready()) ? 1 : 0;
                }
                if (sim.peek(funnel.out.valid())) {
                    words.add(text(sim, funnel.out.beat()));
                }
                if (sim.peek(funnel.checksums.valid())) {
                    checksums.add(sim.peek(funnel.checksums.beat()));
                }
                sim.step();
            }
        }
        assertEquals(List.of("weav", "e", "in"), words);
        assertEquals(packets.stream().map(FunnelTest::crc32).toList(), checksums);
    }

    private static void offer(Simulation sim, AxiStream<Beat> in, String rest) {
        sim.poke(in.valid(), !rest.isEmpty());
        sim.poke(in.beat().keep(), 1);
        sim.poke(in.beat().data(), rest.isEmpty() ? 0 : rest.charAt(0));
        sim.poke(in.beat().last(), rest.length() == 1);
    }

    private static String text(Simulation sim, Beat beat) {
        StringBuilder text = new StringBuilder();
        for (int lane = 0; lane < Long.bitCount(sim.peek(beat.keep())); lane++) {
            text.append((char) ((sim.peek(beat.data()) >> (8 * lane)) & 0xff));
        }
        return text.toString();
    }

    private static long crc32(String packet) {
        CRC32 crc = new CRC32();
        crc.update(packet.getBytes(US_ASCII));
        return crc.getValue();
    }
}
