import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import weft.cosim.Cosim;
import weft.sim.Simulation;
import weft.twin.Twin;

class PacketizerTest {
    private final Packetizer packetizer = new Packetizer(new Packetizer.Params(8, 3));

    @Test
    void endsAPacketWithItsSum() {
        List<Long> beats = new ArrayList<>();
        try (Simulation sim = Simulation.start(packetizer, Twin.engine())) {
            sim.poke(packetizer.out.ready(), true);
            for (int cycle = 0; cycle < 6; cycle++) {
                sim.poke(packetizer.in.valid(), cycle < 3);
                sim.poke(packetizer.in.data(), 10 + cycle);
                if (sim.peek(packetizer.out.valid())) {
                    beats.add(sim.peek(packetizer.out.data().data()));
                }
                sim.step();
            }
        }
        assertEquals(List.of(10L, 11L, 12L, 33L), beats);
    }

    @Test
    @Tag("tools")
    void itsVerilogEqualsItsTwin() {
        Cosim.of(packetizer).run().assertMatch();
    }
}
