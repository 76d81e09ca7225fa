package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;

/** Faults never make a network look better without a word. */
class OmissionsTest {
    /**
     * The links between the second and third columns have failed in two rows. A route runs along its source's row first, so each
     * of the 8 nodes in those rows loses the 8 nodes on the other side.
     */
    private static final String BROKEN = "mesh --set network.shape=4x4 network.failed_links=[[5,6],[9,10]]";

    private static final String LOSS = "64 pairs of nodes have no path";

    @TempDir
    Path folder;

    @Test
    void aCollectiveCountsWhatItSkipped() {
        Weft run = Weft.run("simulate --json", BROKEN, "traffic.pattern=all-to-all traffic.messages=2");

        assertThat(run.json().get("unreachable_pairs").getAsInt()).isEqualTo(64);
        assertThat(run.json().get("messages_skipped").getAsInt()).isEqualTo(128);
        assertThat(run.json().getAsJsonArray("messages")).hasSize(2 * 16 * 15 - 128);
        assertThat(run.err()).contains(LOSS, "128 messages are skipped");
        // Node 4 is out of reach of the four nodes on the right of those rows.
        assertThat(Weft.json("simulate", BROKEN, "traffic.pattern=incast traffic.hotspots=4")
                        .get("messages_skipped")
                        .getAsInt())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({
        "simulate, ''",
        "simulate, traffic.pattern=all-to-all",
        "saturate, traffic.pattern=hotspot",
        "predict, traffic.pattern=all-to-all"
    })
    void everyTableShowsIt(String command, String keys) {
        assertThat(Weft.run(command, (BROKEN + " " + keys).strip()).succeeded().out())
                .contains(LOSS);
    }

    @Test
    void aSweepShowsItBesideTheWholeNetwork() throws IOException {
        Weft run = Weft.run(
                "sweep mesh --set network.shape=4x4 traffic.pattern=all-to-all",
                "--vary network.failed_links=[],[[5,6],[9,10]] -o",
                folder);

        assertThat(run.out()).contains("pairs without a path", "messages skipped");
        assertThat(Weft.results(folder))
                .map(row -> row.get("unreachable_pairs") + " " + row.get("messages_skipped"))
                .containsExactly("0 0", "64 64");
        assertThat(folder.resolve("report.html")).content().contains(LOSS);
    }

    /** As measured, the network with the failed links finishes sooner than the whole one, and the slow one later. */
    @ParameterizedTest(name = "{0} against {1}: {3}")
    @CsvSource(delimiter = '|', textBlock = """
            broken | whole  | finish_cycle      | below = 1     | undecided
            whole  | broken | finish_cycle      | below = 1     | undecided
            whole  | broken | finish_cycle      | above = 1     | undecided
            slow   | whole  | finish_cycle      | above = 1     | holds
            slow   | whole  | finish_cycle      | below = 1     | does-not-hold
            slow   | broken | finish_cycle      | below = 100   | holds
            fewer  | whole  | finish_cycle      | below = 100   | undecided
            split  | whole  | mean_distance     | below = 1     | undecided
            slow   | broken | messages_skipped  | at_most = 1   | holds
            """)
    void aClaimNeverRanksAPartOfTheTrafficAboveAllOfIt(
            String subject, String baseline, String metric, String bound, String verdict) throws IOException {
        String links = "failed_links = [[5, 6], [9, 10]]";
        String designs = """
                whole = {}
                broken.network = { LINKS }
                slow.network = { LINKS, link_latency = 9 }
                fewer = { design = "tofu", network = { shape = "1x1x1", failed_nodes = [3] } }
                split.network.failed_links = [[1, 2], [5, 6], [9, 10], [13, 14]]
                """.replace("LINKS", links);
        Path claim = Files.writeString(
                folder.resolve("claim.toml"),
                """
                claim = "One is better"
                design = "mesh"
                compare = "ratio"
                subject = "%s"
                baseline = "%s"
                metric = "%s"
                %s
                set = { network.shape = "4x4", traffic.pattern = "all-to-all" }
                [designs]
                """.formatted(subject, baseline, metric, bound)
                        + String.join(
                                "\n",
                                designs.lines()
                                        .filter(line -> line.startsWith(subject) || line.startsWith(baseline))
                                        .toList()));

        JsonObject finding = Weft.run("claims --json", claim)
                .json()
                .getAsJsonArray("claims")
                .get(0)
                .getAsJsonObject();

        assertThat(finding.get("verdict").getAsString()).isEqualTo(verdict);
        assertThat(finding.toString().contains("would rest on traffic that faults keep out"))
                .isEqualTo(verdict.equals("undecided"));
    }

    @ParameterizedTest
    @CsvSource({"below = 1, undecided", "above = 0.95, undecided", "below = 1.1, holds"})
    void aNetworkGetsNoLeadForHavingLostNodes(String bound, String verdict) throws IOException {
        Path claim = Files.writeString(folder.resolve("claim.toml"), """
                claim = "It is as quick without its last row"
                design = "mesh"
                metric = "latency.mean"
                subject = "broken"
                baseline = "whole"
                compare = "ratio"
                %s
                set.network.shape = "3x3"
                designs = { whole = {}, broken.network.failed_nodes = [6, 7, 8] }
                """.formatted(bound));

        assertThat(Weft.run("claims --json", claim).out())
                .contains("\"verdict\": \"" + verdict + '"', "3 failed nodes take no part");
    }

    @Test
    void routesAreComparedWithTheShortestPathsOfTheSamePairs() {
        // A mesh's routes take no detours, so those that survive are all shortest.
        assertThat(Weft.json("describe mesh --set network.failed_links=[[27,28]]")
                        .get("route_excess")
                        .getAsDouble())
                .isZero();

        // Tofu connects every pair round one failed link, so there the two means are over the same pairs.
        JsonObject tofu = Weft.json("describe tofu --set network.shape=3x1x1 network.failed_links=[[0,1]]");
        assertThat(tofu.get("unreachable_pairs").getAsInt()).isZero();
        assertThat(tofu.get("route_excess").getAsDouble())
                .isPositive()
                .isCloseTo(
                        tofu.get("mean_route_hops").getAsDouble()
                                        / tofu.get("mean_distance").getAsDouble()
                                - 1,
                        within(1e-8));
    }

    @Test
    void aNetworkWithoutRoutesHasNoMeanRoute() {
        assertThat(Weft.json("describe mesh --set network.shape=2 network.failed_links=[[0,1]]")
                        .keySet())
                .doesNotContain("mean_route_hops", "route_excess");
    }
}
