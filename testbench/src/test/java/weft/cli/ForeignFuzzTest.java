package weft.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tomlj.Toml;

/** A damaged graph file or BookSim configuration gives a result, or a message with the line. {@code -Dweft.seeds} multiplies the tries. */
class ForeignFuzzTest {
    private static final int TRIES = 300 * Integer.getInteger("weft.seeds", 1);

    @TempDir
    Path folder;

    /** Each character becomes one byte, so some files are no UTF-8. */
    private void fuzz(String valid, String command) throws IOException {
        int refused = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            String text = new Mutator(new Random(seed * 7919L)).mutate(valid);
            Files.write(folder.resolve("input"), text.getBytes(ISO_8859_1));
            Weft run = Weft.in(folder, command);
            String context = "with seed " + seed + ":\n" + text + "\n" + run.err();
            if (run.exit() != 0) {
                refused++;
                assertThat(run.exit()).as(context).isEqualTo(2);
                assertThat(run.err())
                        .as(context)
                        .containsPattern(text.contains("\0") ? "input: not UTF-8" : "input:\\d+: ");
            } else if (command.startsWith("import")) {
                assertThat(Toml.parse(run.out()).errors()).as(context).isEmpty();
            }
        }
        assertThat(refused).as("some are refused, and some are not").isBetween(1, TRIES - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"petersen.edges", "uneven.anynet", "two-leaves.ibnetdiscover"})
    void graphFiles(String name) throws IOException {
        Files.writeString(
                folder.resolve("graph.toml"),
                "[network]\ntopology = \"graph\"\nfile = \"input\"\nformat = \"" + FilenameUtils.getExtension(name)
                        + "\"\n");
        fuzz(Files.readString(Weft.ROOT.resolve("docs/examples").resolve(name)), "describe @graph.toml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "topology = flatfly; k = 2; n = 2; c = 4; // Two by two.\nrouting_function = ran_min;\nclasses = 2;\ntraffic = {hotspot({1,2},{3,1}),uniform};\n"
                        + "packet_size = {{1,5},2};\npacket_size_rate = {{3,1},1};\ninjection_rate = {0.1,0.02};\nnum_vcs = 2;\nbuf_size = 16;\n",
                "topology = anynet;\nnetwork_file = net;\nuse_read_write = 1;\nwrite_fraction = 0.3;\nread_reply_size = 4;\n"
                        + "injection_rate = 0.1;\ninjection_rate_uses_flits = 1;\nsim_type = latency;\n",
                "topology = dragonflynew;\nk = 2;\nn = 1;\nrouting_function = min;\ntraffic = bad_dragon;\nvc_buf_size = 32;\n"
            })
    void bookSimConfigurations(String config) throws IOException {
        fuzz(config, "import @input");
    }
}
