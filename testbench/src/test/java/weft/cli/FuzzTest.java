package weft.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.claims.file.ClaimFiles;
import weft.design.ComponentReader;
import weft.design.KeyedDesign;
import weft.design.Settings;
import weft.error.BadInputException;
import weft.error.RunFailedException;
import weft.export.RtlFolder;
import weft.files.OutputFolder;
import weft.predict.Predictor;
import weft.program.Message;
import weft.program.Program;
import weft.routing.Routes;
import weft.setup.Design;
import weft.setup.NetworkDesign;
import weft.setup.ProgramFile;
import weft.study.Execution;
import weft.study.Plan;
import weft.sweep.LocalRunner;
import weft.sweep.Sweep;
import weft.sweep.Variation;
import weft.traffic.MessageFiles;
import weft.traffic.Placement;
import weft.verilog.Verilog;

/** Whatever a reader is given, it takes it or refuses it in words. {@code -Dweft.seeds} multiplies the tries. */
@Tag("slow")
class FuzzTest {
    private static final Path STORED = StoredFilesTest.RELEASES.resolve("0.1.0");
    private static final int SEEDS = Integer.getInteger("weft.seeds", 1);

    @TempDir
    Path folder;

    private static void fuzz(String valid, int tries, Consumer<String> reader) {
        reader.accept(valid);
        int refused = 0;
        for (int seed = 0; seed < tries * SEEDS; seed++) {
            String text = new Mutator(new Random(seed * 7919L)).mutate(valid);
            try {
                reader.accept(text);
            } catch (BadInputException e) {
                assertThat(e.getMessage()).as(text).isNotBlank().doesNotContain("java.", "Exception");
                refused++;
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError("with seed " + seed + ":\n" + text, e);
            }
        }
        assertThat(refused).as("some are refused, and some are not").isBetween(1, tries * SEEDS - 1);
    }

    /** Each character becomes one byte, so some files are no UTF-8. */
    private static void fuzzFile(Path file, String valid, int tries, Consumer<Path> reader) {
        fuzz(valid, tries, text -> {
            try {
                Files.write(file, text.getBytes(StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw new AssertionError(e);
            }
            reader.accept(file);
        });
    }

    private static String saved(String name) throws IOException {
        return Files.readString(STORED.resolve(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tofu.toml", "ibt.toml", "switches.toml", "nics.toml"})
    void designFiles(String name) throws IOException {
        fuzzFile(folder.resolve(name), saved(name), 500, file -> read(Settings.read(file)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"range-claim.toml", "grid-claim.toml"})
    void claimFiles(String name) throws IOException {
        fuzzFile(
                folder.resolve(name),
                saved(name),
                300,
                file -> ClaimFiles.experiment(file.toString(), true, warning -> {}));
    }

    @Test
    void overridesAndVariations() {
        Settings mesh = Settings.load("mesh");
        fuzz(
                "network.shape=4x4 network.failed_links=[[0,1]] traffic.load=.5 network.topology=metacube network.shape=[1,1]",
                1000,
                text -> KeyedDesign.of(mesh.with(List.of(text.split(" ")), "--set")));
        fuzz(
                "traffic.load=0.1:0.5:0.1,0.7 network.shape=[2,2],3x3 seed=1:3",
                500,
                text -> Variation.combinations(
                        Stream.of(text.split(" ")).map(Variation::parse).toList()));
    }

    @Test
    void tables() {
        Routes routes = KeyedDesign.of(Settings.load("mesh")).design().routes();
        MessageFiles files = new MessageFiles(
                routes, Placement.direct(routes.topology()), BigDecimal.ONE, Message.MOST_IN_A_RUN, warning -> {});
        Path file = folder.resolve("table.csv");
        fuzzFile(
                file,
                "A title\n\"source\",destination,bytes,start\n0,1,\"1,024\",5\n# none\n2,3,1e3,\n",
                2000,
                files::readList);
        fuzzFile(file, "A title\n;a;b;c\na;0;1;2\nb;3;0;1 000\nc;0;0;7\n", 2000, files::readMatrix);
        fuzzFile(file, "0 1 2\n3 0 4\n 5  6 0\n", 1000, files::readMatrix);
        fuzzFile(file, ",4,0,2\n2,,8,\n0,1,,3\n4,,,9\n", 500, files::readMatrix);
        fuzzFile(file, "Title,,\n,,\n,,80\n,,\n70,,\n", 500, files::readMatrix);
        fuzzFile(file, "\"\",V1,V2\n1,0,5\n2,7,0\n", 500, files::readMatrix);
        fuzzFile(
                file,
                "rank\tnode\n0\t5\n1\t63\n",
                1000,
                path -> Placement.read(path, routes.topology(), warning -> {}));
    }

    /** A program that is read must also run to its end, or be found stuck. */
    @ParameterizedTest
    @CsvSource({"GOAL, ping-pong.goal", "TRACE, heat.trace", "MESSAGES, replies.csv"})
    void programs(ProgramFile.Format format, String example) throws IOException {
        String more = format != ProgramFile.Format.TRACE
                ? ""
                : Stream.of(
                                "bcast 7 1 1",
                                "gatherv 2 2 2 1 1 1",
                                "alltoallv 4 2 2 4 2 2 1 1",
                                "test -333 0 -444",
                                "sleep 1e-6")
                        .map(action -> "0 " + action + "\n1 " + action + "\n")
                        .collect(joining());
        NetworkDesign design = KeyedDesign.of(Settings.load("mesh")).design();
        Predictor predictor = new Predictor(design);
        fuzzFile(
                folder.resolve(example),
                Files.readString(Weft.ROOT.resolve("docs/examples").resolve(example)) + more,
                1500,
                file -> {
                    Program program = new ProgramFile(
                                    format, file, Optional.empty(), BigDecimal.ONE, 1000, warning -> {})
                            .on(design);
                    try {
                        assertThat(predictor.outlook(program).profile().ranks()).isNotEmpty();
                    } catch (RunFailedException stuck) {
                        assertThat(stuck).hasMessageContaining("cannot finish");
                    }
                });
    }

    @Test
    void aGeneratedFolder() throws IOException {
        FileUtils.copyDirectory(STORED.resolve("generated").toFile(), folder.toFile());
        Verilog verilog = Verilog.of(ComponentReader.read(Settings.read(STORED.resolve("counter.toml")))
                .circuit());
        fuzzFile(
                folder.resolve("files.f"),
                saved("generated/files.f"),
                300,
                file -> RtlFolder.read(folder, RtlFolder.asIn(folder, verilog)));
        String manifest = ".weft-generate.json";
        fuzzFile(
                folder.resolve(manifest),
                saved("generated/" + manifest),
                500,
                file -> new OutputFolder(folder, "generate"));
    }

    /** What is not found damaged must be whole enough for the table and the reports. */
    @Test
    void aSavedPoint() throws IOException {
        List<String> small = List.of("network.shape=2", "router.vcs=1");
        String command = "sweep mesh --set " + String.join(" ", small) + " --cycles 200 --vary seed=1 -o";
        Weft.run(command, folder).succeeded();
        Path point = FileUtils.listFiles(folder.resolve("points").toFile(), null, false)
                .iterator()
                .next()
                .toPath();
        Plan plan =
                new Plan(1, Optional.empty(), Optional.of(200L), Optional.empty(), new Execution(Optional.empty(), 1));
        fuzzFile(point, Files.readString(point), 150, file -> {
            new Sweep(
                    Settings.load("mesh").with(small, "--set"),
                    List.of(Variation.parse("seed=1")),
                    1,
                    (design, seed) -> plan,
                    new LocalRunner(1, notice -> {}),
                    folder,
                    warning -> {
                        throw new BadInputException(warning);
                    });
            assertThat(Weft.json(command, folder).get("reused").getAsInt()).isOne();
        });
    }

    private static Design read(Settings settings) {
        return settings.describesComponent()
                ? ComponentReader.read(settings)
                : KeyedDesign.of(settings).design();
    }
}
