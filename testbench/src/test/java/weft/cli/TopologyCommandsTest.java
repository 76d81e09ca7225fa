package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopologyCommandsTest {
    private static final String HUGE = " metacube --set network.shape=3x3";

    @Test
    void theLargestMetacubeIsDescribedAndRouted() {
        JsonObject found = Weft.json("describe" + HUGE);
        assertThat(found.get("nodes").getAsInt()).isEqualTo(134_217_728);
        assertThat(found.get("links").getAsLong()).isEqualTo(3 * 134_217_728L);
        assertThat(found.get("diameter").getAsInt()).isEqualTo(32);
        assertThat(found.get("deadlock_free").getAsBoolean()).isTrue();
        assertThat(found.get("fewest_vcs").getAsInt()).isEqualTo(2);
        // Bit 0 is in class 0's field, and bit 3 in class 1's.
        assertThat(Weft.json("route" + HUGE, "0 9").get("paths")).hasToString("[[0,1,16777217,16777225,9]]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "simulate",
                "predict",
                "synth --target xilinx",
                "cosim",
                "cosim --unit chip",
                "simulate --set traffic.pattern=all-to-all",
                "generate -o",
                "sweep --vary seed=1,2 -o"
            })
    void whatWouldHaveToBuildItRefuses(String command, @TempDir Path folder) {
        (command.endsWith("-o") ? Weft.run(command, folder, HUGE.strip()) : Weft.run(command + HUGE))
                .refused(2, "134,217,728 nodes", "would have to build it");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void describeSaysHowFarTheRoutesAreFromShortest() {
        JsonObject found = Weft.json("describe mesh-ibt --set network.shape=12x12x12");
        assertThat(found.get("route_excess").getAsDouble())
                .isCloseTo(found.get("mean_route_hops").getAsDouble() / 6.9216 - 1, within(1e-4))
                .isBetween(0.01, 0.15);
        assertThat(Weft.run("describe ibt").out()).contains("% over shortest");
        assertThat(Weft.json("describe tofu").get("route_excess").getAsDouble()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            describe mesh-ibt --set network.shape=7x7x7            | 2 | shape = [6, 6, 6], bypass = [3]
            describe mesh-ibt --set network.shape=5x7x3            | 2 | shape = [5, 7, 3], bypass = [3], bypass_axes = 1
            describe mesh-ibt --set network.shape=6x6              | 2 | network.shape is not possible
            describe torus --set network.topology=ibt              | 2 | network.bypass is missing
            describe ibt --set network.bypass=[]                   | 2 | 1 to 4 bypass lengths
            describe ibt --set network.bypass=2.5                  | 2 | each length in network.bypass must be a whole number
            describe ibt --set network.bypass_axes=3               | 2 | from 1 to 2
            describe torus --set network.bypass_latency=3          | 2 | does not apply to the topology torus
            describe metacube --set network.shape=4x1              | 2 | k must be from 0 to 3
            describe metacube --set network.shape=3x4              | 2 | m must be from 1 to 3
            describe metacube --set network.shape=64               | 2 | a metacube's k and m
            describe metacube --set network.shape=3x3 --set network.failed_nodes=[1]              | 2 | must be empty
            simulate metacube --set traffic.pattern=tornado        | 2 | needs a network with axes
            simulate metacube --set router.vcs=1                   | 1 | its routing needs 2
            simulate ibt --set router.vcs=1                        | 1 | can deadlock
            simulate tofu --set traffic.pattern=all-to-all --set traffic.schedule=pairwise        | 2 | These apply: direct, shift.
            simulate mesh --set traffic.pattern=all-to-all --set traffic.schedule=metacube        | 2 | the schedule metacube needs a metacube
            """)
    void badInputNamesItsCause(String command, int exit, String phrase) {
        Weft.run(command).refused(exit, phrase);
    }

    @Test
    void aSweepOverTopologiesGivesEachTheKeysThatItHas(@TempDir Path folder) {
        JsonObject swept = Weft.run(
                        "sweep ibt --set network.shape=7 network.bypass_axes=1 --vary network.topology=torus,ibt network.bypass=2,3 --cycles 200 --json -o",
                        folder)
                .succeeded()
                .json();

        assertThat(swept.get("failed").getAsInt()).isZero();
        Weft.run("sweep ibt --set network.bypass=2 --vary network.topology=mesh,torus -o", folder)
                .refused(2, "network.bypass does not apply to any");
        Weft.run("describe ibt --set network.topology=torus network.bypass=3").refused(2, "does not apply");
    }
}
