package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;

class SaturationTest {
    @TempDir
    Path folder;

    /**
     * The loads are the last of two digits below a bound that is known without the search: a receiver that some nodes share, or
     * a link whose short buffer allows 4 flits in 7 cycles. The latencies are the router's formula, 3 H + F + 3, where that
     * applies.
     */
    @ParameterizedTest
    @CsvSource({
        "mesh --set network.shape=3 traffic.pattern=hotspot, 0.33, 10",
        "mesh --set network.shape=4 traffic.pattern=hotspot router.arbiter=fixed-priority, 0.24, 11.5",
        "mesh --set network.shape=4x4 traffic.pattern=hotspot traffic.packet_flits=1, 0.062, 13",
        "torus --set network.shape=4x4 traffic.pattern=tornado router.buffer_flits=2, 0.57, "
    })
    void theLoadIsTheLastBelowAKnownBound(String design, double load, Double latency) {
        JsonObject found = Weft.json("saturate", design);

        assertThat(found.get("saturation_load").getAsDouble()).isEqualTo(load);
        if (latency != null) {
            assertThat(found.get("zero_load_latency").getAsDouble()).isEqualTo(latency);
        }
    }

    @Test
    @Tag("slow")
    void inputQueuesAloneSaturateAtTheLimitOfHeadOfLineBlocking() {
        JsonObject found = Weft.json("saturate switch2 --set network.nodes=8 switch.central_buffer_flits=0");

        // Karol, Hluchyj and Morgan give 0.618 for eight ports.
        assertThat(found.get("saturation_load").getAsDouble()).isCloseTo(0.618, within(0.02));
    }

    /** The torus carries somewhat more for a while, and then collapses. In the others, a few senders fall behind first. */
    @ParameterizedTest
    @Tag("campaign")
    @CsvSource({
        "torus --set network.shape=8x8",
        "torus --set network.shape=12 traffic.pattern=tornado",
        "mesh --set network.shape=4x4 router.arbiter=fixed-priority router.vcs=1"
    })
    void aLongRunWithAnotherSeedIsSustainedJustBelowAndSaturatedJustAbove(String design) {
        double load = Weft.json("saturate", design).get("saturation_load").getAsDouble();

        for (double offset : new double[] {-0.01, 0.02}) {
            JsonObject run = Weft.json(
                    "simulate",
                    design,
                    "traffic.load=" + (float) (load + offset),
                    "--seed 7 --warmup 75000 --cycles 75000");
            assertThat(run.get("saturated").getAsBoolean())
                    .as("at %.3f", load + offset)
                    .isEqualTo(offset > 0);
        }
    }

    @Test
    void sweepsAndClaimsUseItAsAMetric() throws IOException {
        Weft.run("sweep mesh --set traffic.pattern=hotspot --vary network.shape=2,3 --saturate -o", folder)
                .succeeded();
        Path claim = Files.writeString(folder.resolve("claim.toml"), """
                claim = "Two senders get half as much again as three"
                design = "mesh"
                metric = "saturation_load"
                show = ["zero_load_latency"]
                subject = "two"
                baseline = "three"
                compare = "ratio"
                at_least = 1.45
                at_most = 1.55
                seeds = 2
                set.traffic.pattern = "hotspot"
                designs = { two.network.shape = 2, three.network.shape = 3 }
                """);

        assertThat(Weft.results(folder)).map(row -> row.get("saturation_load")).containsExactly("0.49", "0.33");
        assertThat(Weft.run("claims --strict", claim).succeeded().out()).contains("0.49", "0.33", "zero_load_latency");
    }

    @Test
    void aPointWithoutASaturationLoadIsNotTakenForOneWithIt() {
        String sweep = "sweep mesh --set traffic.pattern=hotspot --vary network.shape=2 -o";
        Weft.run(sweep, folder).succeeded();

        assertThat(Weft.json(sweep, folder, "--saturate").get("reused").getAsInt())
                .isZero();
        assertThat(Weft.json(sweep, folder, "--saturate").toString())
                .contains("\"reused\":1", "\"saturation_load\":0.49");
    }

    @Test
    void trafficThatEndsHasNoSaturationLoad() {
        Weft.run("saturate mesh --set traffic.pattern=incast").refused(2, "only a pattern at a load");
    }
}
