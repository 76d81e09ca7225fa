package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A time that comes from a count of cycles is printed with the clock that it assumes. */
class AssumedClockTest {
    private static final String SMALL = " --set network.shape=2 network.clock_mhz=125";

    /** A number or a bracket, a unit of time, and the clock if one follows. */
    private static final Pattern TIME = Pattern.compile("(?:\\d |\\()[nu]s\\b( at [\\d.]+(?: to [\\d.]+)? MHz)?");

    @TempDir
    Path folder;

    private static void requireClock(String text, String clock) {
        assertThat(TIME.matcher(text).results().map(time -> time.group(1)))
                .as(text.length() < 5000 ? text : "a report")
                .isNotEmpty()
                .containsOnly(" at " + clock);
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    @ParameterizedTest
    @CsvSource({
        "simulate mesh --cycles 200",
        "simulate srq --cycles 200",
        "simulate srq --cycles 200 --json",
        "saturate mesh --set traffic.pattern=hotspot",
        "predict mesh --check --set traffic.pattern=all-to-all",
        "place mesh --check --messages @messages.csv -o @placed.csv"
    })
    void everyTimeOfACommandHasItsClock(String command) throws IOException {
        Files.writeString(folder.resolve("messages.csv"), "source,destination,bytes\n0,1,64\n");

        requireClock(Weft.in(folder, command + SMALL).succeeded().out(), "125 MHz");
    }

    @Test
    void theTimeIsTheCyclesAtThatClock() {
        String text = Weft.run("simulate mesh --cycles 200" + SMALL).succeeded().out();
        List<MatchResult> times = Pattern.compile("latency +([\\d.]+).* cycles \\(([\\d.]+) ns at 125 MHz\\)")
                .matcher(text)
                .results()
                .toList();

        assertThat(times)
                .isNotEmpty()
                .allSatisfy(time -> assertThat(Double.parseDouble(time.group(2)))
                        .isCloseTo(8 * Double.parseDouble(time.group(1)), within(0.1)));
    }

    @Test
    void aWaveformNamesTheClockAtWhichItIsDrawn() throws IOException {
        Weft.in(folder, "simulate mesh --cycles 200 --vcd @mesh.vcd --vcd-nodes 0 --vcd-cycles 0:100" + SMALL)
                .succeeded();

        assertThat(read("mesh.vcd")).contains("10 ns at 100 MHz", "\n#100\n", "\n#110\n");
    }

    @Test
    void aSweepOverClocksGivesTheirRangeAndEachRowItsOwn() throws IOException {
        Weft run = Weft.in(
                folder, "sweep srq --set network.shape=2 --vary network.clock_mhz=100,312.5 --cycles 200 -o @sweep");

        requireClock(run.succeeded().out(), "100 to 312.5 MHz");
        assertThat(read("sweep/report.html")).contains("312 cycles (1 to 3.1 us at 100 to 312.5 MHz)");
        assertThat(Weft.results(folder.resolve("sweep")))
                .hasSize(2)
                .allSatisfy(row -> requireClock(row.toString(), row.get("network.clock_mhz") + " MHz"));
    }

    @Test
    void aClaimOverMicrosecondsHasItsClock() throws IOException {
        Files.writeString(folder.resolve("claim.toml"), """
                claim = "The network is quick, whatever its links"
                design = "mesh"
                metric = "latency.mean"
                below = 1000
                seeds = 2
                cycles = 200
                set.network = { shape = 2, clock_mhz = 125 }
                range = { key = "network.link_latency", unit = "us", values = [0.008, 0.016] }
                """);

        requireClock(Weft.in(folder, "claims @claim.toml -o @out").succeeded().out(), "125 MHz");
        assertThat(read("out/report.html")).contains("0.016 us at 125 MHz", "(us at 125 MHz)");
    }
}
