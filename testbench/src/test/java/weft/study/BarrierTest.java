package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static weft.study.Runner.finish;
import static weft.study.Runner.run;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.nic.BarrierPorts;
import weft.cli.Weft;
import weft.setup.NetworkDesign;
import weft.traffic.RoundScoreboard;

/** The barrier unit. In every run a scoreboard checks each result, and that no node has it before all have entered. */
class BarrierTest {

    private static NetworkDesign design(String overrides) {
        return Runner.design("srq", "network.shape=6x3 nic.barrier=true traffic.message_bytes=8 " + overrides);
    }

    @Test
    void anyNumberOfRanksCanMeetAndReduceWithoutAMessage() {
        for (int ranks = 1; ranks <= 18; ranks++) {
            for (String pattern : List.of("barrier", "allreduce")) {
                Outcome outcome = run(design("traffic.schedule=hardware traffic.messages=5 traffic.pattern=" + pattern
                        + " traffic.ranks=" + ranks));

                assertThat(outcome.measurement().profile().ranks())
                        .hasSize(ranks)
                        .allMatch(rank -> rank.finish() > 0);
                assertThat(outcome.nic().messagesSent()).isZero();
            }
        }
    }

    /** Sides of 3 need the most gates for their nodes. */
    @ParameterizedTest
    @ValueSource(strings = {"network.shape=3x3x3", "network.shape=5x1x2 network.concentration=3"})
    void theRanksOfAWholeGridMeetAlongItsAxes(String shape) {
        Outcome outcome =
                run(design(shape + " traffic.schedule=hardware traffic.pattern=allreduce traffic.messages=3"));

        assertThat(outcome.measurement().profile().ranks())
                .hasSizeGreaterThan(26)
                .allMatch(rank -> rank.finish() > 0);
    }

    @Test
    void theScoreboardRefusesAnEarlyOrAWrongResult() {
        RoundScoreboard scoreboard = new RoundScoreboard(2, 16);
        long sum = (scoreboard.word(3, 0) + scoreboard.word(7, 0)) % (1 << 16);
        scoreboard.entered(3, 0, BarrierPorts.Operation.SUM);
        assertThatThrownBy(() -> scoreboard.left(3, 0, sum, 9)).hasMessageContaining("only 1 of 2");

        scoreboard.entered(7, 0, BarrierPorts.Operation.SUM);
        assertThatThrownBy(() -> scoreboard.left(3, 0, sum ^ 1, 9)).hasMessageContaining("in place of");
        scoreboard.left(3, 0, sum, 9);
        assertThat(scoreboard.isUnderWay()).isTrue();
        scoreboard.left(7, 0, sum, 9);
        assertThat(scoreboard.isUnderWay()).isFalse();
    }

    /** Among 18 ranks, dissemination takes five rounds of radix 2, or two of radix 5. */
    @ParameterizedTest
    @CsvSource({"hardware, 1", "dissemination, 5", "dissemination traffic.radix=5, 2"})
    void theUnitNeedsAHostOnlyAtItsEndAndSoftwareInEveryRound(String schedule, int hosts) {
        String barrier = "traffic.pattern=barrier nic.arrival=host traffic.schedule=" + schedule + " nic.host_latency=";

        assertThat((finish(run(design(barrier + 20_000))) - finish(run(design(barrier + 10_000)))) / 10_000.0)
                .isCloseTo(hosts, withinPercentage(1));
    }

    /** Only rank 0 computes, for 10,000 cycles at a time. */
    @Test
    void aTraceRunsItsBarriersAndShortReductionsOnTheUnit(@TempDir Path folder) throws IOException {
        String steps = "R barrier\nR compute FLOPS\nR allreduce 1 0 0\nR compute FLOPS\nR allreduce 100 0 0\n";
        Path trace = Files.writeString(
                folder.resolve("two.trace"),
                steps.replace("R", "0").replace("FLOPS", "32000")
                        + steps.replace("R", "1").replace("FLOPS", "0"));
        JsonObject run = Weft.json(
                "simulate srq --set network.shape=2 nic.barrier=true traffic.schedule=hardware --trace", trace);

        assertThat(run.get("ideal_finish_cycle").getAsLong()).isEqualTo(20_000);
        assertThat(run.getAsJsonObject("critical_path").get("computing").getAsLong())
                .isEqualTo(20_000);
        assertThat(run.get("bytes_delivered").getAsLong()).isEqualTo(2 * 800);
        assertThat(run.get("workload_assumptions").toString())
                .contains("barrier runs by the schedule hardware", "allreduce runs by the schedule hardware")
                .contains("allreduce runs by the schedule recursive-doubling");
    }

    @Test
    void aRankThatNeverEntersIsNamedBeforeThoseThatWaitForIt(@TempDir Path folder) throws IOException {
        Path trace = Files.writeString(folder.resolve("stuck.trace"), "0 barrier\n1 recv 0 0 8 0\n1 barrier\n");

        Weft.run("simulate srq --set nic.barrier=true traffic.schedule=hardware --trace", trace)
                .refused(2, "rank 1's receive from rank 0", "rank 0 waits at the barrier unit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            torus | traffic.pattern=barrier                    | needs nic.barrier = true
            srq   | traffic.pattern=allreduce nic.barrier=true | one word of 8 bytes, but this allreduce has 256; lower traffic.message_bytes
            srq   | traffic.pattern=allgather nic.barrier=true | must be a schedule of allgather
            srq   | traffic.pattern=barrier nic.barrier=true network.failed_links=[[0,1]] | the faults leave no path
            """)
    void whatTheUnitCannotDoIsRefused(String design, String overrides, String cause) {
        Weft.run("simulate", design, "--set traffic.schedule=hardware", overrides)
                .refused(2, cause);
    }
}
