package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import weft.design.BuiltIn;
import weft.design.Designs;
import weft.files.Spelling;

class DesignFileTest {
    private static final String CLEAN = "[network]\ntopology = \"tofu\"\nshape = [2, 1, 3]\n\n[traffic]\nload = 1.0\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("design.toml"), text);
    }

    private Map<String, Object> resolved(String text) throws IOException {
        return Designs.keyed(file(text).toString(), List.of()).keys();
    }

    @Test
    void filesAsPeopleSaveThemGiveTheCleanResult() throws IOException {
        Map<String, Object> clean = resolved(CLEAN);
        assertThat(clean)
                .containsEntry("network.shape", List.of(2, 1, 3))
                .containsEntry("traffic.load", 1.0)
                .containsEntry("router.vcs", 4);
        for (String saved : List.of(
                CLEAN.replace("\n", "\r\n"),
                "\uFEFF" + CLEAN,
                CLEAN.replace("1.0", "1"),
                CLEAN.replace("tofu", "Tofu"),
                CLEAN.replace("[2, 1, 3]", "\"2x1x3\""),
                CLEAN.replace("[2, 1, 3]", "[2.0, 1, 3,]").strip(),
                CLEAN + "[router]\n",
                "network = { topology = 'tofu', shape = [2, 1, 3] }\ntraffic.load = 1")) {
            assertThat(resolved(saved)).as(saved).isEqualTo(clean);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [router];vc = 2                                 | 5 | unknown key router.vc. The nearest valid key is router.vcs.
            vcs = 2                                         | 4 | unknown key network.vcs. The nearest valid key is router.vcs.
            [routr];vcs = 2                                 | 5 | The nearest valid key is router.vcs.
            [router];vcs = 4.7                              | 5 | router.vcs must be a whole number from 1 to 32, but is 4.7
            [router];vcs = "4"                              | 5 | but is the text "4"
            [router];buffer_flits = 0                       | 5 | router.buffer_flits must be a whole number from 1
            [router];vcs = 16;virtual_networks = 3          | 6 | a link has at most 32 channels
            [router];arbiter = "fair"                       | 5 | must be one of round-robin, fixed-priority
            [router];buffer_flits = 2;switching = "cut-through" | 6 | router.buffer_flits (2) must be at least traffic.packet_flits (4)
            [router];ordered = yes                          | 5 | not valid TOML
            [traffic];load = 10                             | 5 | traffic.load must be from 0.0000001 to 1
            [nic];buffers = 0                               | 5 | nic.buffers must be a whole number from 1
            [nic];buffers = 9;queue_depth = 8               | 6 | nic.queue_depth must be at least nic.buffers (9)
            [nic];buffer_bytes = 100                        | 5 | a buffer must hold whole flits of 8 bytes
            [router];flit_bits = 16;[nic]                   | 5 | a header takes 26 bits, but a flit has only 16
            [router];flit_bits = 72;[nic]                   | 5 | must be a power of two
            [router];vcs = 11;[nic]                         | 5 | at most 10, since a NIC has 3 virtual networks
            [traffic];packet_flits = 1;[nic]                | 5 | traffic.packet_flits must be a whole number from 2
            [traffic];pattern = "incast";senders = 16       | 6 | traffic.senders must be a whole number from 1 to 15
            [traffic];load = nan                            | 5 | traffic.load must be a number
            shape = [2, 2]                                  | 4 | not valid TOML
            wrap = [true, true, true]                       | 4 | network.wrap does not apply to the topology torus
            failed_nodes = [16]                             | 4 | each node in network.failed_nodes must be a whole number from 0 to 15
            failed_links = [[0, 5]]                         | 4 | which is no link. The neighbours of node 0 are [1, 3, 4, 12].
            failed_links = [0, 1]                           | 4 | must be a list of pairs
            [[router]];vcs = 2                              | 4 | router must be a table
            """)
    void aBadFileGetsItsLineAndCauseAndNoOutput(String lines, int line, String cause) throws IOException {
        Path design = file("[network]\ntopology = \"torus\"\nshape = [4, 4]\n" + lines.replace(';', '\n'));
        Weft.run("generate", design, "-o", folder.resolve("out")).refused(2, design + ":" + line + ": ", cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void whatIsNoDesignFileIsNamedAsSuch() throws IOException {
        Weft.run("describe", file("")).refused(2, "network.topology is missing");
        Weft.run("describe", file("[network]\ntopology = 'mesh'"))
                .refused(2, "design.toml:2: network.shape is missing");
        Weft.run("describe", Files.writeString(folder.resolve("wide.toml"), CLEAN, StandardCharsets.UTF_16))
                .refused(2, "not UTF-8");
        Weft.run("describe", folder).refused(2, "it is a folder");
        Weft.run("describe tofuu").refused(2, "neither a file nor a built-in design");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            tofu --set network.shape=4x4              | tofu needs 3 sides
            torus --set network.shape=0x4             | each side in network.shape must be a whole number from 1
            torus --set network.shape=4096x4096       | has 16777216 nodes, but the limit is 1048576
            hypercube --set network.nodes=48          | such as 32 or 64, not 48
            torus --set router.vc=2                   | --set router.vc=2: unknown key
            torus --set router.vcs                    | expected KEY=VALUE
            torus --sed 1                             | unknown option --sed; the nearest is --set
            torus mesh                                | unexpected argument mesh
            """)
    void aBadArgumentIsNamed(String arguments, String cause) {
        Weft.run("describe " + arguments).refused(2, cause);
    }

    @Test
    void anOverrideCanChangeTheTopology() {
        assertThat(Weft.json("describe tofu --set network.topology=hypercube --set network.nodes=8")
                        .get("diameter")
                        .getAsInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource(BuiltIn.class)
    void aPrintedDesignIsTheBuiltInOneAndShowsTheRealDefaults(BuiltIn design) throws IOException {
        String text = Weft.run("designs", Spelling.of(design)).succeeded().out();
        // Of srq's values, only those of its NIC are the defaults; those of hx8k and tofu-node are chosen for their
        // machines.
        String required = design == BuiltIn.SRQ
                ? text.replaceFirst("(?s)\\[nic].*\\[traffic]", "[nic]\n[traffic]")
                : design == BuiltIn.HX8K || design == BuiltIn.TOFU_NODE
                        ? text
                        : text.substring(0, text.indexOf("link_latency"));
        assertThat(resolved(text)).isEqualTo(resolved(required));
        JsonObject described = Weft.json("describe", file(text));
        assertThat(described).isEqualTo(Weft.json("describe", Spelling.of(design)));
        assertThat(described.get("deadlock_free").getAsBoolean()).isTrue();
    }
}
