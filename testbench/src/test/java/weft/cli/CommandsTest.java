package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.router.RouterParams;
import weft.files.Digest;

class CommandsTest {
    private static final String SMALL = "mesh --set network.shape=2 --set router.vcs=1 --cycles 20";

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "mesh, 64, 112, 14, 5.3333",
        "torus, 64, 128, 8, 4.0635",
        "tofu --set network.shape=1x1x1, 12, 24, 3, 1.8182",
        "tofu, 96, 336, 6, 3.2000",
        "tofu --set network.shape=12x12x12, 20736, 103680, 21, 10.6672"
    })
    void describeGivesTheReferenceFigures(String design, int nodes, int links, int diameter, double mean) {
        JsonObject found = Weft.json("describe", design);
        assertThat(Stream.of("nodes", "links", "diameter")
                        .map(field -> found.get(field).getAsInt()))
                .containsExactly(nodes, links, diameter);
        assertThat(found.get("mean_distance").getAsDouble()).isCloseTo(mean, within(5e-5));
        assertThat(found.get("mean_route_hops").getAsDouble()).isCloseTo(mean, within(5e-5));
    }

    @Test
    void aDesignThatCanDeadlockIsRefusedWithTheCycle() {
        Weft described = Weft.run("describe torus --set router.vcs=1 --json");
        assertThat(described.exit()).isOne();
        assertThat(described.json().get("deadlock_free").getAsBoolean()).isFalse();
        assertThat(described.json().getAsJsonArray("deadlock_cycle")).hasSize(8);
        Weft.run("generate torus --set router.vcs=1 -o", folder.resolve("out"))
                .refused(1, "router.vcs is too small", "node 60 -> 4 (Y+) channel 0");
        assertThat(folder).isEmptyDirectory();
        assertThatThrownBy(() -> RouterParams.tofu(2, 2, 2).withVcs(1)).hasMessageContaining("can deadlock");
    }

    @Test
    void routeListsTheDistinctSurvivingPaths() {
        assertThat(Weft.json("route torus 0 15").get("paths")).hasToString("[[0,7,15]]");
        assertThat(Weft.json("route tofu 0 95").get("path_count").getAsInt()).isEqualTo(12);
        JsonObject detour = Weft.json("route tofu 0 1 --set network.failed_links=[[0,1]]");
        assertThat(detour.get("path_count").getAsInt()).isEqualTo(11);
        assertThat(detour.getAsJsonArray("paths").get(0)).hasToString("[0,8,9,1]");
        assertThat(Weft.json("route mesh 0 1 --set network.failed_nodes=[1]")
                        .get("path_count")
                        .getAsInt())
                .isZero();
        Weft.run("route mesh 0 64").refused(2, "TO must be a whole number from 0 to 63");
    }

    @Test
    void generateListsTheDetoursForHosts() throws IOException {
        Weft.run("generate tofu --set network.shape=2x1x1 --set network.failed_links=[[0,1]] --cycles 10 -o", folder)
                .succeeded();
        assertThat(Files.readAllLines(folder.resolve("detours.csv")))
                .startsWith("source,destination,tuser", "0,1,1")
                .hasSize(1 + 2 * 12);
    }

    @Test
    void aNetworkThatIsTooLargeIsRefusedAtOnce() {
        Weft.run("generate k-computer -o", folder).refused(2, "88128 nodes", "--unit chip");
        Weft.run("cosim torus --set network.shape=32x32").refused(2, "1024 nodes", "--unit chip");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void generateRemovesOnlyWhatItWroteAndKeepsEdits() throws IOException {
        Files.writeString(folder.resolve("mine.v"), "mine");
        Weft.run("generate", SMALL, "-o", folder).succeeded();
        Files.writeString(folder.resolve("round_robin_arbiter_requesters1.v"), "edited");

        Weft again =
                Weft.run("generate", SMALL, "--set network.shape=3 -o", folder).succeeded();
        assertThat(again.err()).contains("had been edited");
        assertThat(folder.resolve("mine.v")).hasContent("mine");
        assertThat(folder.resolve("round_robin_arbiter_requesters1.v.edited")).hasContent("edited");
        assertThat(folder.resolve("mesh_2.v")).doesNotExist();
        assertThat(Files.readAllLines(folder.resolve("files.f")))
                .endsWith("mesh_3.v")
                .allMatch(name -> Files.exists(folder.resolve(name)));
    }

    @Test
    void generateNeverReplacesAUsersFile() throws IOException {
        Files.writeString(folder.resolve("files.f"), "mine");
        Weft.run("generate", SMALL, "-o", folder).refused(2, "files.f is in the way");
        assertThat(folder.toFile().list()).containsExactly("files.f");
        Weft.run("generate", SMALL, "-o", folder.resolve("files.f")).refused(2, "is a file, not a folder");
    }

    @Test
    void aManifestCannotReachOutsideItsFolder() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.v"), "mine");
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(
                inner.resolve(".weft-generate.json"),
                "{\"format\": 1, \"files\": {\"../outside.v\": [\"" + Digest.of("mine") + "\"]}}");
        Weft.run("generate", SMALL, "-o", inner).refused(2, "is damaged");
        assertThat(outside).hasContent("mine");
    }

    @Test
    void anotherJvmUnderAnotherLocaleWritesTheSameBytes() throws IOException, InterruptedException {
        String command = "generate torus --set network.shape=3x2 --cycles 30 -o";
        JsonObject here = Weft.json(command, folder.resolve("here"));
        List<String> turkishWithThaiDigits = List.of(
                "-Duser.language=tr", "-Duser.country=TR", "-Duser.extensions=u-nu-thai", "-Dfile.encoding=ISO-8859-9");
        Weft.finish(Weft.process(turkishWithThaiDigits, command, folder.resolve("there")))
                .succeeded();
        assertThat(here.getAsJsonArray("files"))
                .hasSizeGreaterThan(20)
                .allSatisfy(name -> assertThat(folder.resolve("there").resolve(name.getAsString()))
                        .hasSameBinaryContentAs(folder.resolve("here").resolve(name.getAsString())));
    }

    @Test
    void aMissingSimulatorIsNeverAPass() throws IOException, InterruptedException {
        for (String simulator : List.of("verilator", "icarus")) {
            ProcessBuilder bare = Weft.process(List.of(), "cosim", SMALL, "--simulator", simulator);
            bare.environment().put("PATH", folder.toString());
            Weft.finish(bare).refused(3, "is not on the PATH, so nothing was checked", "make tools");
        }
        ProcessBuilder doctor = Weft.process(List.of(), "doctor");
        doctor.environment().put("PATH", folder.toString());
        assertThat(Weft.finish(doctor).succeeded().out())
                .containsPattern("verilator +MISSING")
                .contains("apt install verilator");
    }

    @Test
    void aNetworkOfSwitchesHasMasksAndReportsThePairsThatFaultsCutOff() {
        JsonObject route = Weft.json("route switch2 0 15 --set network.nodes=16 network.failed_links=[[0,4],[3,5]]");
        JsonObject cutOff =
                Weft.json("describe switch2 --set network.nodes=16 network.failed_links=[[0,4],[0,5],[3,6],[3,7]]");

        assertThat(route.get("masks")).hasToString("[192,8,8]");
        assertThat(route.get("paths")).hasToString("[[0,6,3],[0,7,3]]");
        assertThat(cutOff.get("unreachable_pairs").getAsInt()).isEqualTo(2 * 4 * 4);
        assertThat(cutOff.get("deadlock_free").getAsBoolean()).isTrue();
        Weft.run("describe switch2 --set network.nodes=96")
                .refused(2, "16, 32, 48, 64, 80, 128, 256 or 512 nodes, not 96");
        assertThat(Weft.run("describe srq --set network.topology=sp network.nodes=16")
                        .succeeded()
                        .out())
                .contains("it restores the order of messages");
        Weft.run("describe switch2 --set router.vcs=2").refused(2, "router.vcs does not apply to the topology sp");
        Weft.run("describe switch2 --set network.failed_links=[[0,1]]")
                .refused(2, "The neighbours of switch 0 are [16, 17, 18, 19]");
        Weft.run("simulate switch2 --set traffic.pattern=tornado").refused(2, "needs a network with axes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "designs",
                "describe",
                "route",
                "generate",
                "cosim",
                "simulate",
                "sweep",
                "claims",
                "synth",
                "uart",
                "doctor"
            })
    void everyCommandExplainsItself(String command) {
        assertThat(Weft.run(command, "--help").succeeded().out())
                .startsWith("Usage: weft " + command)
                .contains("--json");
        assertThat(Weft.run("--help").succeeded().out()).contains("\n  " + command);
    }

    @Test
    void theVersionIsTheBuilds() {
        assertThat(Weft.run("--version").succeeded().out()).matches("weft \\d+\\.\\d+\\.\\d+\n");
    }
}
