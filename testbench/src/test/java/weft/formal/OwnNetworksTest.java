package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;
import weft.proof.Goal;

/** {@code weft prove} on the folders of users' networks: routers with tables and several nodes, cables, and a user's own chip. */
class OwnNetworksTest {
    private static final Path EXAMPLES = Weft.ROOT.resolve("docs/examples");

    /** A ring of three routers, of which one has two nodes. One link is doubled, so a packet that crosses it has two candidates. */
    private static final String RING = """
            [network]
            topology = "custom"
            class = "weft.design.RandomNetwork"
            params = { seed = 6, routers = 3, ports = 3, nodes = 4, latencies = 1, spray = true }

            [router]
            vcs = 1
            buffer_flits = 2
            """;

    /** With this link gone, some pairs of the ring have no shortest path, so the tables have gaps. */
    private static final String GAPS = "--set network.failed_links=[[0,1]]";

    @TempDir
    Path folder;

    private Path ring() throws IOException {
        return Files.writeString(folder.resolve("ring.toml"), RING);
    }

    private Path generate(Path design, String settings) {
        Path rtl = folder.resolve("rtl");
        Weft.run("generate", design, (settings + " --cycles 1 -o").strip(), rtl).succeeded();
        return rtl;
    }

    private static List<String> field(String name, Weft run, String result) {
        return run.json().getAsJsonArray("properties").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(property -> property.get("result").getAsString().equals(result))
                .map(property -> property.get(name).getAsString())
                .distinct()
                .toList();
    }

    private static void edit(Path rtl, String module, String right, String wrong) throws IOException {
        Path file = fileOf(rtl, module);
        String text = Files.readString(file);
        assertThat(text).as("the place for the bug").containsPattern(right);
        Files.writeString(file, text.replaceFirst(right, wrong));
    }

    private static Path fileOf(Path rtl, String module) {
        return rtl.resolve(module + ".v");
    }

    @Tag("tools")
    @Test
    void aUsersChipIsProvedAsAComponentAndTheReportSaysWhatThatLeavesOut() {
        Path design = EXAMPLES.resolve("own-router.toml");
        String report = Weft.run("prove", design, "--rtl", generate(design, ""))
                .succeeded()
                .out();

        assertThat(report)
                .containsPattern("component +proved +" + Goal.NO_OVERFLOW.text)
                .containsPattern("component +proved +" + Goal.VALID_HOLDS.text)
                .contains("The flow control of your own chip is not proved, and nor is its freedom from deadlock.");
    }

    @Tag("tools")
    @Test
    void aRouterWithSeveralNodesAndRandomCandidatesAndGapsIsProvedWithItsCables() throws IOException {
        Path design = ring();
        Path rtl = generate(design, GAPS);
        assertThat(fileOf(rtl, "router")).content().contains("u_more_injectors_0", "u_more_ejectors_0");
        assertThat(fileOf(rtl, "route_rom")).content().contains("lfsrs_0_q", "inquiries_0_leads_o");

        Weft run = Weft.run("prove", design, GAPS + " --json --rtl", rtl).succeeded();
        assertThat(field("part", run, "proved")).containsExactly("router", "arbiters", "cable-1");
    }

    @Tag("campaign")
    @Test
    void aBugAtARoutersSecondNodeOrInACableIsFound() throws IOException {
        Path design = ring();
        Path rtl = generate(design, "");
        edit(rtl, "router", "(?s)(u_more_injectors_0 \\(.*?\\.link_credit_i +)\\(\\w+\\)", "$1(1'b0)");
        edit(rtl, "cable", "(stages_0_0_0_q <= )(in_\\w+)", "$1~$2");

        Weft run = Weft.run("prove", design, "--depth 5 --json --rtl", rtl, "-o", folder.resolve("waves"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(field("name", run, "failed")).contains(Goal.CREDITS_CONSERVED.text, Goal.CABLE_DELAYS.text);
        // The second node's input follows the three links and the first node's. Its credits never cross back.
        assertThat(run.out()).contains("top.inputs_4");
    }

    @Tag("campaign")
    @Test
    void aFolderWithANicAtEachOfARoutersNodesIsProved() throws IOException {
        Path design = ring();
        String settings = "--set network.params.spray=false nic.flow_control=hardware nic.buffers=2 nic.seats=2";

        Weft run = Weft.run("prove", design, settings + " --json --rtl", generate(design, settings))
                .succeeded();
        assertThat(field("part", run, "proved")).containsExactly("router", "arbiters", "cable-1", "nic");
    }

    @Tag("campaign")
    @ParameterizedTest
    @CsvSource({
        "own-topology.toml, router.buffer_flits=2",
        "own-routing.toml, network.params.side=3 router.vcs=2 router.buffer_flits=2"
    })
    void theExamplesOnWeftsRouterAreProved(String example, String settings) {
        Path design = EXAMPLES.resolve(example);
        Weft run = Weft.run(
                        "prove", design, "--set " + settings + " --json --rtl", generate(design, "--set " + settings))
                .succeeded();

        assertThat(field("part", run, "proved")).containsExactly("router", "arbiters");
    }
}
