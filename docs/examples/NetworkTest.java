import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.cosim.Simulator;
import weft.network.Network;
import weft.network.Result;
import weft.network.Traffic;
import weft.spi.Pattern;

class NetworkTest {
    @Test
    void aPatternOfOurOwn() {
        Network ring = new ChordalRing(12, 3).network().withRouter(router -> router.withVcs(2));
        Pattern opposite = source -> new int[] {(source + 6) % 12};

        Result result = ring.simulate(Traffic.of(opposite, 0.1).withPacketFlits(2));
        assertTrue(result.steady(), result::toString);
        assertEquals(0.1, result.acceptedLoad(), 0.01);
        assertEquals(2, result.meanHops().orElseThrow());
        assertTrue(ring.saturationLoad(Traffic.of(opposite, 1)) <= 0.5);
    }

    @Test
    @Tag("tools")
    void itsVerilog(@TempDir Path folder) {
        Network ring = new BufferlessRing(5, 16).network();
        String top = ring.generate(folder);
        assertTrue(Files.exists(folder.resolve(top + ".v")));
        ring.cosim(Simulator.ICARUS).assertMatch();
    }
}
