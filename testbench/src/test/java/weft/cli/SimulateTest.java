package weft.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateTest {
    private static final String SMALL = "simulate mesh --set network.shape=3x2";

    @TempDir
    Path folder;

    @Test
    void aSeedDecidesTheResult() {
        Weft first = Weft.run(SMALL, "--cycles 2000 --json").succeeded();
        assertThat(first.err()).isEmpty();
        assertThat(first.json().keySet())
                .contains(
                        "offered_load",
                        "accepted_load",
                        "saturated",
                        "packets_sent",
                        "packets_delivered",
                        "latency",
                        "network_latency",
                        "mean_hops",
                        "cycles");
        assertThat(first.json().getAsJsonObject("latency").keySet())
                .containsExactly("mean", "stddev", "p50", "p99", "max", "ci95");
        assertThat(Weft.json(SMALL, "--cycles 2000"))
                .isEqualTo(first.json())
                .isNotEqualTo(Weft.json(SMALL, "--cycles 2000 --seed 2"));
    }

    @Test
    void messagesFinishInTheirOwnTimeHoweverFarApart() throws IOException {
        Path messages = Files.writeString(
                folder.resolve("m.csv"), "source,destination,bytes,start\n0,5,81,1000000000000\n0,2,80,0\n4,4,0,5\n");
        JsonObject result = Weft.json(SMALL, "--messages", messages);
        // Three cycles a hop, one a flit, and three more.
        assertThat(result.getAsJsonArray("messages"))
                .extracting(message -> message.getAsJsonObject().get("finish").getAsLong())
                .containsExactly(1_000_000_000_000L + 9 + 11 + 3, 6L + 10 + 3, 5L + 1 + 3);
        assertThat(result.get("finish_cycle").getAsLong()).isEqualTo(1_000_000_000_023L);
        assertThat(result.get("bytes_delivered").getAsLong()).isEqualTo(161);
        assertThat(result.get("packets_delivered").getAsLong()).isEqualTo(3 + 3 + 1);
        Weft.run(
                        SMALL,
                        "--messages",
                        messages,
                        "--report",
                        Files.createSymbolicLink(folder.resolve("here"), folder).resolve("m.csv"))
                .refused(2, "would overwrite");
        assertThat(Weft.run(SMALL, "--set traffic.load=.3 --messages", messages)
                        .succeeded()
                        .err())
                .contains("traffic.load has no effect on messages");
        Weft.run(SMALL, "--messages", messages, "--scale 1e9").refused(2, "would take hours", "--scale");
        Weft.run(SMALL, "--messages", messages, "--set network.failed_nodes=[1]")
                .refused(2, "row 2: the faults leave no path");
    }

    @Test
    void aWaveformHasTheChosenNodesAndCycles() throws IOException {
        Path vcd = folder.resolve("new/run.vcd");
        Weft.run(SMALL, "--set traffic.load=0.5 --cycles 300 --vcd-nodes 1,4 --vcd-cycles 100:109 --vcd", vcd)
                .succeeded();
        List<String> lines = Files.readAllLines(vcd);
        assertThat(lines)
                .filteredOn(line -> line.contains("u_node_"))
                .containsExactly("$scope module u_node_1 $end", "$scope module u_node_4 $end");
        assertThat(lines)
                .filteredOn(line -> line.matches("#\\d+"))
                .hasSize(21)
                .startsWith("#1000")
                .endsWith("#1100");
        assertThat(lines)
                .filteredOn(line -> line.startsWith("$upscope"))
                .hasSameSizeAs(
                        lines.stream().filter(line -> line.startsWith("$scope")).toList());
    }

    @Test
    @Tag("slow")
    void progressShowsOnlyOnATerminal() throws IOException, InterruptedException {
        String longRun = SMALL + " --set traffic.load=0.5 --cycles 1000000000";
        Process watched = Weft.process(List.of("-Dweft.terminal=true"), longRun).start();
        try {
            assertThat(new String(watched.getErrorStream().readNBytes(240), UTF_8))
                    .containsPattern("\rcycles +\\d+% \\[.*\\(\\d+:\\d\\d:\\d\\d / ");
        } finally {
            watched.destroyForcibly();
        }
        assertThat(Weft.finish(Weft.process(List.of(), SMALL, "--set traffic.load=0.5 --cycles 100000"))
                        .succeeded()
                        .err())
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --set traffic.pattern=bitrev | These apply: uniform, tornado, neighbor, randperm, hotspot, stencil.
            --cycles 0                   | --cycles must be a whole number from 1
            --scale 2                    | --scale needs --messages or --matrix
            --matrix nowhere.csv         | cannot read nowhere.csv: no such file
            --vcd-nodes 1                | need --vcd
            """)
    void misuseIsNamed(String arguments, String cause) {
        Weft.run(SMALL, arguments).refused(2, cause);
    }
}
