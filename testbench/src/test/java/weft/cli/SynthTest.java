package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.parts.BlockFifo;
import weft.parts.BlockRam;
import weft.parts.Fifo;

@Tag("tools")
class SynthTest {
    @TempDir
    Path folder;

    private Path component(Class<?> type, String params) throws IOException {
        return Files.writeString(
                folder.resolve("part.toml"),
                "[component]\nclass = \"" + type.getName() + "\"\nparams = { " + params + " }\n");
    }

    private static List<Long> area(JsonObject result) {
        return Stream.of("flip_flops", "lut_rams", "block_rams")
                .map(field -> result.get(field).getAsLong())
                .toList();
    }

    /** Two pointers of 4 bits and a count of 5. The ECP5's LUT RAMs are 4 bits wide, and those of the 7 series 6 or 8. */
    @ParameterizedTest
    @CsvSource({"ecp5, 2, logic_levels", "xilinx, 1, logic_delay_ns"})
    void countsAFifosRegistersAndLutRams(String target, long lutRams, String speed) throws IOException {
        JsonObject result = Weft.json("synth", component(Fifo.class, "entry = 'u6', depth = 16"), "--target", target);

        assertThat(area(result)).containsExactly(13L, lutRams, 0L);
        assertThat(result.get("luts").getAsLong()).isBetween(10L, 60L);
        assertThat(result.keySet()).doesNotContain("fmax_mhz", "fits");
        assertThat(result.get(speed).getAsDouble()).isBetween(1.0, 6.0);
        assertThat(result.getAsJsonArray("critical_path").size()).isGreaterThan(1);
    }

    @Test
    void placesAComponentWholeAndNamesItsCriticalPath() {
        Path design = Weft.ROOT.resolve("docs/examples/packetizer.toml");
        JsonObject result = Weft.json("synth", design, "--target ice40 -o", folder);

        // The queue has 2 words of 8 bits, 2 pointers and a count of 2; then the phase, 2 bits of words, and the sum.
        assertThat(area(result)).containsExactly(20L + 11, 0L, 0L);
        assertThat(result.getAsJsonArray("modules").asList())
                .map(module -> module.getAsJsonObject().get("flip_flops").getAsInt())
                .containsExactlyInAnyOrder(20, 11);
        // The wrapper has a register for each of 22 port bits, and takes no logic away.
        assertThat(result.get("logic_cells").getAsLong())
                .isGreaterThan(result.get("luts").getAsLong() + 22);
        assertThat(result.get("fmax_mhz").getAsDouble()).isBetween(50.0, 400.0);
        assertThat(result.getAsJsonArray("critical_path")).isNotEmpty();
        assertThat(folder.toFile().list()).contains("netlist.v", "nextpnr.log").doesNotContain("prototype.bin");
    }

    /** A block RAM is 16 bits wide at most. */
    @Test
    void saysByHowMuchADesignDoesNotFit() throws IOException {
        Weft run = Weft.run("synth", component(BlockRam.class, "word = 'u560', depth = 2"), "--target ice40");

        assertThat(run.exit()).as(run.err()).isOne();
        assertThat(run.out())
                .containsPattern("block RAMs +35")
                .containsPattern("DOES NOT FIT +by 3 block RAMs")
                .doesNotContain("Fmax");
    }

    @Test
    void aNetlistWithBlockRamMatchesAndAnEditedOneDoesNot() throws IOException {
        Path design = component(BlockFifo.class, "entry = 'u9', depth = 5");
        Path rtl = folder.resolve("rtl");
        for (String simulator : List.of("icarus", "verilator")) {
            JsonObject result = Weft.json("cosim", design, "--netlist --simulator", simulator);
            assertThat(result.get("result").getAsString()).isEqualTo("match");
        }

        // An edit that only synthesis sees.
        String top = Weft.json("generate", design, "-o", rtl).get("top").getAsString();
        Path file = rtl.resolve(top + ".v");
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst(
                                "(  assign deq_valid_o = )(.*)", "`ifdef SYNTHESIS\n$1 1'b1;\n`else\n$0\n`endif"));
        Weft.run("cosim", design, "--simulator icarus --rtl", rtl).succeeded();
        Weft edited =
                Weft.run("cosim", design, "--simulator icarus --netlist --rtl", rtl, "-o", folder.resolve("waves"));
        assertThat(edited.exit()).isOne();
        assertThat(edited.out()).contains("MISMATCH", "deq_valid_o");
    }

    @Test
    void thePrototypesVerilogPrintsWhatTheTwinDoes() {
        JsonObject result = Weft.json("cosim hx8k --set network.shape=2 --unit prototype --cycles 300");

        assertThat(result.get("packets_delivered").getAsInt()).isGreaterThan(50);
        assertThat(result.get("uart").getAsString())
                .isEqualTo(Weft.run("uart hx8k --set network.shape=2 uniform,30,300 ? hotspot,100,300")
                        .out());
    }

    @Test
    void aMissingToolOrTargetIsNamed() throws IOException, InterruptedException {
        Weft.run("synth hx8k").refused(2, "--target is missing", "ice40, ecp5, xilinx");
        ProcessBuilder bare = Weft.process(List.of(), "synth hx8k --unit chip --target ice40");
        bare.environment().put("PATH", folder.toString());
        Weft.finish(bare).refused(3, "yosys is not on the PATH", "make tools");
    }
}
