package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.cli.Weft;

class ReliableLinksTest {
    private static final String LINE = "simulate mesh --set network.shape=3 router.vcs=2 router.buffer_flits=64 ";

    @TempDir
    Path folder;

    private static double number(JsonObject run, String field) {
        return run.get(field).getAsDouble();
    }

    private long finish(String keys) throws IOException {
        Files.writeString(folder.resolve("one.csv"), "source,destination,bytes\n0,2,2048\n");
        Files.writeString(folder.resolve("split.csv"), "router,fpga\n0,0\n1,0\n2,1\n");
        return Weft.in(folder, LINE + keys + " --messages @one.csv --json")
                .succeeded()
                .json()
                .get("finish_cycle")
                .getAsLong();
    }

    /** The links are up before the run begins. A link adds 13 cycles to its channel's delay, and streams at full rate. */
    @Test
    void withoutErrorsEachReliableLinkAddsOnlyItsLatency() throws IOException {
        long plain = finish("link.delay=5");
        assertThat(finish("link.delay=5 link.error_rate=0")).isEqualTo(plain + 2 * (13 + 5));
        assertThat(finish("link.delay=5 --partition @split.csv")).isEqualTo(plain + 13 + 5);
    }

    @Test
    @Tag("slow")
    void errorsCostLatencyAndComeAtTheirRateOnBothEngines() {
        String busy = LINE + "traffic.load=0.9 traffic.pattern=bitcomp network.shape=2 link.error_rate=";
        JsonObject clean = Weft.json(busy + "0 --cycles 20000");
        JsonObject noisy = Weft.json(busy + "0.002 --cycles 20000 --engine lazy");
        assertThat(List.of(number(clean, "words_damaged"), number(clean, "flits_resent")))
                .containsOnly(0.0);
        assertThat(number(noisy.getAsJsonObject("latency"), "mean"))
                .isGreaterThan(number(clean.getAsJsonObject("latency"), "mean") + 5);

        // At this load, each direction carries a word in nearly every cycle. A loss costs up to a round trip of flits.
        assertThat(number(noisy, "words_damaged")).isCloseTo(0.002 * 2 * number(noisy, "cycles"), withinPercentage(30));
        assertThat(number(noisy, "flits_resent") / number(noisy, "words_damaged"))
                .isBetween(20.0, 45.0);
        assertThat(Weft.json(busy + "0.002 --cycles 20000 --engine bit-sliced")).isEqualTo(noisy);
        assertThat(number(Weft.json(busy + "0.002 --cycles 20000 --seed 2"), "words_damaged"))
                .isNotEqualTo(number(noisy, "words_damaged"));
    }

    @Test
    @Tag("slow")
    void aSweepOverTheRateSavesAndShowsWhatWasResent() throws IOException {
        String sweep = "sweep mesh --set network.shape=2 --vary link.error_rate=0,0.05 --cycles 2000 -o @sweep";
        Weft.in(folder, sweep).succeeded();
        List<Map<String, String>> first = Weft.results(folder.resolve("sweep"));
        assertThat(first)
                .extracting(row -> Long.parseLong(row.get("flits_resent")) > 0)
                .containsExactly(false, true);
        Weft.in(folder, sweep).succeeded();
        assertThat(Weft.results(folder.resolve("sweep"))).isEqualTo(first);
    }

    @Test
    void thePredictorRefusesThem() {
        Weft.run("predict mesh --set traffic.pattern=all-to-all link.error_rate=0")
                .refused(2, "reliable links");
    }
}
