package weft.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;
import weft.eda.Job;
import weft.eda.Tool;
import weft.files.Workspace;

/** The generated tops under testbenches that are written in Verilog, and share nothing with the twin or its traffic. */
class HandWrittenBenchTest {
    private static final Path BENCHES = Weft.ROOT.resolve("testbench/src/test/resources/weft/system");
    private static final String LINE = "mesh --set network.shape=3 router.vcs=1 ";

    /** Every length goes to every destination. */
    private static final String ALL_ROUNDS = " ROUNDS=4";

    @TempDir
    Path folder;

    /** Generates a network named noc, and returns the log of a bench on it. */
    private String run(String bench, String design, String macros, Tool simulator) throws IOException {
        Files.writeString(folder.resolve("split.csv"), "router,fpga\n0,0\n1,0\n2,1\n");
        Weft.in(folder, "generate " + design + " --name noc --cycles 1 -o @rtl").succeeded();
        try (Workspace work = new Workspace()) {
            FileUtils.copyDirectory(BENCHES.toFile(), work.folder().toFile());
            Files.copy(Weft.ROOT.resolve("docs/examples/my_top.v"), work.file("my_top.v"));
            List<String> arguments = new ArrayList<>(
                    Arrays.stream(macros.split(" ")).map(macro -> "-D" + macro).toList());
            for (File file : FileUtils.listFiles(folder.resolve("rtl").toFile(), new String[] {"v", "hex"}, true)) {
                if (file.getName().startsWith("noc")) {
                    FileUtils.copyFileToDirectory(file, work.folder().toFile());
                    Stream.of(file.getName())
                            .filter(name -> name.endsWith(".v"))
                            .forEach(arguments::add);
                }
            }
            arguments.addAll(List.of("my_top.v", bench + ".sv"));
            Job job = new Job(work.folder(), Duration.ofMinutes(10));
            if (simulator == Tool.IVERILOG) {
                arguments.addAll(0, List.of("-g2012", "-s", "bench", "-o", "bench.vvp"));
                job.succeed(Tool.IVERILOG, arguments);
                return job.succeed(Tool.VVP, List.of("-N", "bench.vvp"));
            }
            arguments.addAll(
                    0,
                    List.of(
                            "--binary",
                            "--top-module",
                            "bench",
                            "-Wno-fatal",
                            "-Wno-lint",
                            "-fno-const-bit-op-tree",
                            "-MAKEFLAGS",
                            "VM_PARALLEL_BUILDS=0"));
            job.succeed(Tool.VERILATOR, arguments);
            return job.run(work.file("obj_dir/Vbench"), List.of()).log();
        }
    }

    private static String endpoint(int dataBytes, int userBits, boolean ownClock) {
        return "endpoint.data_bytes=" + dataBytes + " endpoint.user_bits=" + userBits + " endpoint.own_clock="
                + ownClock;
    }

    private static String macros(int dataBytes, int userBits, boolean ownClock) {
        return "DATA_BYTES=" + dataBytes + " USER_BITS=" + userBits + (ownClock ? " OWN_CLOCK" : "");
    }

    @ParameterizedTest(name = "{0} bytes and {1} user bits on flits of {2}, own clock {3}")
    @CsvSource({"7, 5, 24, true"})
    @Tag("tools")
    void everyLengthFromOneToTwoHundredBytesArrives(int dataBytes, int userBits, int flitBits, boolean ownClock)
            throws IOException {
        String design = LINE + "router.flit_bits=" + flitBits + " " + endpoint(dataBytes, userBits, ownClock);
        assertThat(run("lengths", design, macros(dataBytes, userBits, ownClock) + ALL_ROUNDS, Tool.VERILATOR))
                .contains("PASS: 1800 packets")
                .doesNotContain("FAIL");
    }

    @ParameterizedTest(name = "{0} bytes and {1} user bits on flits of {2}, own clock {3}")
    @CsvSource({"8, 1, 64, false", "1, 2, 64, true", "3, 70, 13, false", "64, 8, 128, true"})
    @Tag("campaign")
    void soItDoesAtEveryKindOfWidth(int dataBytes, int userBits, int flitBits, boolean ownClock) throws IOException {
        everyLengthFromOneToTwoHundredBytesArrives(dataBytes, userBits, flitBits, ownClock);
    }

    @Test
    @Tag("campaign")
    void soItDoesAcrossTwoFpgasAndADamagingCable() throws IOException {
        String design = LINE + "router.vcs=2 link.word_bits=32 " + endpoint(8, 3, true) + " --partition @split.csv";
        assertThat(run("lengths", design, macros(8, 3, true) + " SPLIT=32" + ALL_ROUNDS, Tool.VERILATOR))
                .contains("PASS: 1800 packets")
                .doesNotContain("FAIL");
    }

    /** Icarus would show an unknown value, which Verilator cannot. */
    @Test
    @Tag("tools")
    void soItDoesFromAnUnknownStart() throws IOException {
        assertThat(run(
                        "lengths",
                        LINE + endpoint(32, 1, true),
                        macros(32, 1, true) + " ROUNDS=1 WEFT_NO_INIT",
                        Tool.IVERILOG))
                .contains("PASS: 450 packets")
                .doesNotContain("FAIL");
    }

    @ParameterizedTest(name = "{0} bytes, own clock {1}")
    @CsvSource({"2, false", "16, true"})
    @Tag("tools")
    void neitherASilentSenderNorADeadReceiverBlocksTheOthers(int dataBytes, boolean ownClock) throws IOException {
        String design = LINE + "endpoint.timeout=40 " + endpoint(dataBytes, 1, ownClock);
        assertThat(run("containment", design, macros(dataBytes, 1, ownClock) + " TIMEOUT=40", Tool.IVERILOG))
                .contains("PASS")
                .doesNotContain("FAIL");
    }

    @Test
    @Tag("tools")
    void withoutATimeOutInReachTheSameBenchIsBlocked() throws IOException {
        assertThat(run(
                        "containment",
                        LINE + "endpoint.timeout=1000000 " + endpoint(2, 1, false),
                        macros(2, 1, false) + " TIMEOUT=40",
                        Tool.IVERILOG))
                .contains("FAIL", "the silent sender's packet was not ended");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "router.flit_bits=64, PLAIN",
        "router.flit_bits=16 endpoint.own_clock=true endpoint.timeout=200, OWN_CLOCK TIMEOUT"
    })
    @Tag("tools")
    void twoInitiatorsShareTwoRams(String keys, String macros) throws IOException {
        Files.writeString(folder.resolve("soc.toml"), """
                network = { topology = "mesh", shape = [2, 2] }
                router.vcs = 1

                [endpoint]
                protocol = "axi-lite"
                initiators = [0, 1]
                map = [{ node = 2, base = 0x1000, size = 192 }, { node = 3, base = 0x8000_0040, size = 192 }]
                """);
        assertThat(run("lite", "@soc.toml --set " + keys, macros, Tool.IVERILOG))
                .contains("PASS")
                .doesNotContain("FAIL");
    }

    @Test
    @Tag("tools")
    void theManualsOwnTopCarriesAPacketOfSixtyOneBytes() throws IOException {
        Files.copy(Weft.ROOT.resolve("docs/examples/streams.toml"), folder.resolve("streams.toml"));
        assertThat(run("my_top_bench", "@streams.toml", "PLAIN", Tool.IVERILOG))
                .contains("PASS: 61 bytes")
                .doesNotContain("FAIL");
    }
}
