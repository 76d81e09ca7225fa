package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.eda.Job;
import weft.eda.Tool;

/** {@code generate --name}, and how a folder tells which design it holds. */
class NamedFolderTest {
    private static final String MESH = "mesh --set network.shape=2 router.vcs=1 router.buffer_flits=2";
    private static final String SWITCHES =
            "switch2 --set network.nodes=8 switch.flit_bits=8 switch.central_buffer_flits=0";
    private static final Path FIRST_RELEASE = StoredFilesTest.RELEASES.resolve("0.1.0");

    @TempDir
    Path folder;

    private Weft run(String command) {
        return Weft.in(folder, command);
    }

    private static void edit(Path file, String from, String to) throws IOException {
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    @Test
    @Tag("tools")
    void twoMeshesWithDifferentFlitWidthsCompileTogether() throws IOException {
        List<String> files = new ArrayList<>();
        for (String mesh : List.of("narrow 8", "wide 24")) {
            String name = mesh.split(" ")[0];
            JsonObject written = run("generate " + MESH + " router.flit_bits=" + mesh.split(" ")[1] + " --name " + name
                            + " --cycles 1 --json -o @" + name)
                    .succeeded()
                    .json();
            assertThat(written.get("top").getAsString()).isEqualTo(name);
            Files.readAllLines(folder.resolve(name + "/files.f")).forEach(file -> files.add(name + "/" + file));
        }
        Job job = new Job(folder, Duration.ofMinutes(5));

        assertThat(job.succeed(Tool.IVERILOG, with(files, "-g2005 -Wall -s narrow -s wide -o both.vvp")))
                .isEmpty();
        // Two tops are the point here, and they have ports of the same names.
        assertThat(job.succeed(Tool.VERILATOR, with(files, "--lint-only -Wall -Wno-MULTITOP")))
                .doesNotContain("%Warning");
    }

    private static List<String> with(List<String> files, String options) {
        return Stream.concat(Stream.of(options.split(" ")), files.stream()).toList();
    }

    @Test
    @Tag("tools")
    void aNamedNetworkWithRomsCoSimulatesAndPassesItsOwnTestbench() throws IOException {
        run("generate " + SWITCHES + " --name noc --cycles 20 -o @rtl").succeeded();
        String cosim = "cosim " + SWITCHES + " --cycles 50 --simulator icarus --json --rtl @rtl -o @waves";

        assertThat(run(cosim).succeeded().json().get("top").getAsString()).isEqualTo("noc");
        assertThat(new Job(folder, Duration.ofMinutes(5))
                        .run(Path.of("/bin/sh"), List.of("rtl/run-testbench.sh", "icarus"))
                        .log())
                .contains("PASS");
        assertThat(folder.resolve("rtl/tb/blocks.vlt")).content().contains("\"noc_switch2\"");
        assertThat(folder.resolve("rtl/noc.core")).content().contains("toplevel: \"noc\"", "noc_node_1.routes.hex");

        Path routes = folder.resolve("rtl/noc_node_1.routes.hex");
        Files.writeString(routes, "0\n".repeat(Files.readAllLines(routes).size()));
        assertThat(run(cosim).exit()).isOne();
    }

    @Test
    @Tag("tools")
    void aNamedComponentIsProvedAsItIsEdited() throws IOException {
        Path design = Weft.ROOT.resolve("docs/examples/tickets.toml");
        Weft.run("generate", design, "--name desk --cycles 1 -o", folder.resolve("rtl"))
                .succeeded();
        Weft.run("prove", design, "--rtl", folder.resolve("rtl")).succeeded();

        edit(folder.resolve("rtl/desk.v"), "called_q + ", "called_q - ");
        Weft run = Weft.run("prove", design, "--depth 3 --rtl", folder.resolve("rtl"), "-o", folder.resolve("waves"));
        assertThat(run.exit()).isOne();
    }

    @ParameterizedTest
    @CsvSource({MESH + ", noc_router.v", SWITCHES + ", noc_switch2.v"})
    @Tag("campaign")
    void aNamedNetworkIsProvedAndAudited(String design, String chip) throws IOException {
        run("generate " + design + " --name noc --cycles 1 -o @rtl").succeeded();
        run("prove " + design + " --rtl @rtl").succeeded();
        run("cosim " + design + " --cycles 50 --rtl @rtl").succeeded();

        edit(folder.resolve("rtl/" + chip), "(clk_i)", "(!clk_i)");
        run("prove " + design + " --rtl @rtl").refused(2, "is clocked");
    }

    @ParameterizedTest
    @CsvSource({"''", "component.params.STEP=3"})
    @Tag("tools")
    void anImportedTopKeepsItsFileAndGetsTheNameFromAWrapper(String setting) throws IOException {
        String source = """
                module ticker #(parameter STEP = 1) (input clk, input rst, output reg [3:0] count);
                  always @(posedge clk) count <= rst ? 4'd0 : count + STEP;
                endmodule
                """;
        Files.writeString(folder.resolve("ticker.v"), source);
        Files.writeString(folder.resolve("ticker.toml"), "component = { verilog = 'ticker.v', top = 'ticker' }");
        String design = "@ticker.toml --cycles 20" + (setting.isEmpty() ? "" : " --set " + setting);

        for (String name : List.of("", " --name desk")) {
            run("generate " + design + name + " -o @rtl").succeeded();
            assertThat(folder.resolve("rtl/ticker.v")).hasContent(source);
            run("cosim " + design + " --simulator icarus --rtl @rtl").succeeded();
        }
        assertThat(Files.readAllLines(folder.resolve("rtl/files.f"))).containsExactly("ticker.v", "desk.v");
        run("generate " + design + " --name ticker -o @rtl").refused(2, "a module or a file of your own Verilog");
    }

    @Test
    void aFolderOfOtherSettingsIsRefusedWhateverItIsCalled() {
        run("generate " + MESH + " --name noc --cycles 1 -o @rtl").succeeded();

        for (String command : List.of("cosim ", "prove ")) {
            run(command + MESH + " router.flit_bits=9 --rtl @rtl")
                    .refused(2, "was not generated from this design", "with these parameters");
        }
        run("cosim " + MESH + " network.shape=3 --rtl @rtl").refused(2, "it has no mesh_3");
        Weft.run(
                        "cosim",
                        FIRST_RELEASE.resolve("mesh.toml"),
                        "--set router.flit_bits=9 --rtl",
                        FIRST_RELEASE.resolve("generated-mesh"))
                .refused(2, "does not list router_");
    }

    @Test
    void aRecordThatIsNewerDamagedOrGoneIsRefused() throws IOException {
        run("generate " + MESH + " --cycles 1 -o @rtl").succeeded();
        Path record = folder.resolve("rtl/weft-modules.json");
        String cosim = "cosim " + MESH + " --rtl @rtl";
        String whole = Files.readString(record);

        edit(record, "\"format\": 1", "\"format\": 2");
        run(cosim).refused(2, "weft-modules.json was written by a newer Weft");
        for (String damaged : List.of(
                "",
                "[]",
                "{\"format\": 1}",
                whole.substring(0, whole.length() / 2),
                whole.replace("\"router\"", "null"),
                whole.replace("\"router\"", "\"../router\""))) {
            Files.writeString(record, damaged);
            run(cosim).refused(2, "weft-modules.json is damaged");
        }
        Files.delete(record);
        run(cosim).refused(2, "it also needs its weft-modules.json");
    }

    @Test
    void aBadNameWritesNothing() {
        run("generate " + MESH + " --name My-Mesh -o @rtl").refused(2, "--name", "\"My-Mesh\" must start with");
        run("generate " + MESH + " --name wire -o @rtl").refused(2, "--name", "keyword");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderCannotStandInForACircuitWithItsOwnClocks() {
        Path design = Weft.ROOT.resolve("docs/examples/sampler.toml");
        Weft.run("generate", design, "--cycles 1 -o", folder).succeeded();
        Weft.run("prove", design, "--rtl", folder).refused(2, "--rtl cannot be used", "cosim --rtl");
    }

    @Test
    void aFolderOfTheFirstReleaseLosesItsHashesWhenItIsGeneratedAgain() throws IOException {
        FileUtils.copyDirectory(FIRST_RELEASE.resolve("generated-mesh").toFile(), folder.toFile());
        Weft run = Weft.run("generate", FIRST_RELEASE.resolve("mesh.toml"), "-o", folder)
                .succeeded();

        assertThat(run.err().lines()).singleElement().asString().contains("buffers of 2 flits are too short");
        assertThat(folder.toFile().list())
                .contains("mesh_2.v", "router.v")
                .noneMatch(file -> file.matches(".*_\\p{XDigit}{8}\\.v"));
    }

    /** The first edit is to a wire that guards a check, and the second is to the check itself. */
    @Test
    @Tag("campaign")
    void anEditedFolderOfTheFirstReleaseIsStillAudited() throws IOException {
        FileUtils.copyDirectory(FIRST_RELEASE.resolve("generated-mesh").toFile(), folder.toFile());
        Path downstream = folder.resolve("downstream_ad666917.v");
        edit(downstream, "send_valid_i && !vc_o;", "!vc_o && send_valid_i;");
        Weft.run("prove", FIRST_RELEASE.resolve("mesh.toml"), "--rtl", folder).succeeded();

        edit(downstream, "checkFails[0] = !(", "checkFails[0] = 1'b0 && !(");
        Weft.run("prove", FIRST_RELEASE.resolve("mesh.toml"), "--rtl", folder)
                .refused(2, "downstream_ad666917 does not have the check");
    }
}
