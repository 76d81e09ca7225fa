package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a component with two clocks. */
class ClocksCommandTest {
    private static final Path SAMPLER = Weft.ROOT.resolve("docs/examples/sampler.toml");

    @TempDir
    Path folder;

    @Test
    void eachCrossingHasItsConstraint() throws IOException {
        Weft.run("generate", SAMPLER, "-o", folder).succeeded();
        assertThat(Files.readAllLines(folder.resolve("clock.xdc")).stream().filter(line -> line.matches("\\w.*")))
                .containsExactly(
                        "create_clock -name aclk -period 8.000 [get_ports aclk]",
                        "create_clock -name adc_clk_i -period 25.000 [get_ports adc_clk_i]",
                        "set_max_delay -datapath_only" + path("aclk", "u_enabled/stages_0_q_reg"),
                        "set_max_delay -datapath_only" + path("adc_clk_i", "u_reported/stages_0_q_reg"),
                        "set_max_delay -quiet -datapath_only"
                                + path("adc_clk_i", "u_queue/head_q_reg[*]").replace("get_cells", "get_cells -quiet"),
                        "set_max_delay -datapath_only" + path("aclk", "u_queue/writer_settling_q_reg[*]"),
                        "set_bus_skew" + path("aclk", "u_queue/writer_settling_q_reg[*]"),
                        "set_max_delay -datapath_only" + path("adc_clk_i", "u_queue/reader_settling_q_reg[*]"),
                        "set_bus_skew" + path("adc_clk_i", "u_queue/reader_settling_q_reg[*]"));
        assertThat(folder.resolve("README.md"))
                .content()
                .contains(
                        "| `adc_clk_i` | 40 | `adc_rst_ni`, asynchronous and active low | `sample_i` |",
                        "`m_axis_tvalid`");
    }

    private static String path(String clock, String cells) {
        return " -from [get_clocks " + clock + "] -to [get_cells {" + cells + "}] 8.000";
    }

    @Test
    @Tag("tools")
    void theGeneratedTestbenchNeedsNoInitialValues() throws IOException, InterruptedException {
        Weft.run("generate", SAMPLER, "-o", folder).succeeded();
        String script = folder.resolve("run-testbench.sh").toString();
        assertThat(Weft.finish(new ProcessBuilder("sh", script, "icarus", "-DWEFT_NO_INIT"))
                        .out())
                .contains("PASS");
    }

    @Test
    @Tag("tools")
    void synthGivesAnFmaxForEachClock() {
        JsonObject report = Weft.json("synth", SAMPLER, "--target ice40");
        Map<String, Double> clocks = new HashMap<>();
        report.getAsJsonArray("clocks")
                .forEach(clock -> clocks.put(
                        clock.getAsJsonObject().get("clock").getAsString(),
                        clock.getAsJsonObject().get("fmax_mhz").getAsDouble()));
        assertThat(clocks).containsOnlyKeys("aclk", "adc_clk_i");
        assertThat(report.get("fmax_mhz").getAsDouble()).isEqualTo(Collections.min(clocks.values()));
    }

    @Test
    @Tag("tools")
    void aProofSaysWhatItTakesTheClocksToBe() {
        assertThat(Weft.json("prove", SAMPLER).getAsJsonArray("scope").toString())
                .contains("every ratio", "leave reset together");
    }
}
