package weft.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several runs that write into one folder. */
class SharedFolderTest {
    private static final List<String> NAMES = List.of("results.csv", "report.html");

    @TempDir
    Path root;

    private static Path staged(Path root, String text) throws IOException {
        Path staging = Files.createTempDirectory(root, "staging");
        for (String name : NAMES) {
            Files.writeString(staging.resolve(name), text);
        }
        return staging;
    }

    @Test
    void theRunThatEndsLastReplacesTheOthersFilesAndSaysSo() throws IOException {
        Path folder = root.resolve("new");
        for (String round : List.of("into a new folder", "over earlier results")) {
            OutputFolder first = new OutputFolder(folder, "sweep");
            OutputFolder second = new OutputFolder(folder, "sweep");

            assertThat(first.replaceWith(staged(root, "first " + round), NAMES)).isEmpty();
            assertThat(second.replaceWith(staged(root, "second " + round), NAMES))
                    .singleElement()
                    .asString()
                    .contains("another weft sweep wrote into");

            assertThat(folder.resolve("results.csv")).hasContent("second " + round);
            assertThat(folder.toFile().list()).containsOnly("results.csv", "report.html", ".weft-sweep.json");
        }
    }

    @Test
    void aFileThatTheUserAddsDuringTheRunIsStillSafe() throws IOException {
        OutputFolder output = new OutputFolder(root, "sweep");
        Path mine = Files.writeString(root.resolve("results.csv"), "mine");
        Path staging = staged(root, "new");

        assertThatThrownBy(() -> output.replaceWith(staging, NAMES)).hasMessageContaining("Weft did not write it");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void anotherCommandsFileIsNamedAsSuch() throws IOException {
        new OutputFolder(root, "sweep").replaceWith(staged(root, "swept"), NAMES);

        assertThatThrownBy(() -> new OutputFolder(root, "claims").requireRoomFor(NAMES))
                .hasMessageContaining("weft sweep wrote it");
    }

    @Test
    @Tag("slow")
    void processesTakeTurns() throws IOException, InterruptedException {
        Path folder = root.resolve("new");
        List<Process> writers = new ArrayList<>();
        for (String name : List.of("a", "b", "c")) {
            writers.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Writer.class.getName(),
                            folder.toString(),
                            name)
                    .redirectErrorStream(true)
                    .redirectOutput(root.resolve(name + ".log").toFile())
                    .start());
        }
        for (Process writer : writers) {
            writer.waitFor();
        }

        assertThat(writers).extracting(Process::exitValue).containsOnly(0);
        assertThat(folder.toFile().list()).containsOnly("results.csv", "report.html", ".weft-sweep.json");
        assertThat(folder.resolve("results.csv")).hasSameTextualContentAs(folder.resolve("report.html"));
    }

    /** Writes into a folder again and again, each time with another text. */
    static final class Writer {
        private Writer() {}

        public static void main(String[] arguments) throws IOException {
            Path folder = Path.of(arguments[0]);
            for (int round = 0; round < 100; round++) {
                OutputFolder output = new OutputFolder(folder, "sweep");
                output.requireRoomFor(NAMES);
                output.replaceWith(staged(folder.resolveSibling(""), arguments[1] + round), NAMES);
            }
        }
    }
}
