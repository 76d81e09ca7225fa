package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.error.BadInputException;
import weft.files.AtomicFile;
import weft.files.Digest;
import weft.files.OutputFolder;

/** A write that fails gets a plain message, and what was there stays. A limit on the size of files stands for a full disk. */
@Tag("slow")
class FullDiskTest {
    private static final String SMALL = "mesh --set network.shape=2 router.vcs=1 --cycles 300";

    @TempDir
    Path folder;

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                digests.put(file, Digest.of(file));
            }
        }
        return digests;
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            simulate | --report         | cannot write
            simulate | --vcd            | cannot write
            generate | -o               | TMPDIR names another
            sweep    | --vary seed=1 -o | cannot write
            """)
    void earlierResultsStay(String command, String option, String phrase) throws IOException, InterruptedException {
        Path output = folder.resolve("out");
        Weft.run(command, SMALL, option, output).succeeded();
        Map<Path, String> before = contents();

        ProcessBuilder again = Weft.process(
                List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"),
                command,
                SMALL,
                "--set traffic.load=0.3",
                option,
                output);
        again.command().addAll(0, List.of("sh", "-c", "ulimit -f 1 && exec \"$@\"", "sh"));
        again.environment().put("LC_ALL", "C");
        Weft.finish(again).refused(2, phrase, "File too large");
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aResultThatCannotBePrintedIsNoSuccess() throws IOException, InterruptedException {
        Weft.finish(Weft.process(List.of(), "designs").redirectOutput(new File("/dev/full")))
                .refused(2, "cannot write to standard output");
    }

    @Test
    void aFolderIsReplacedWholeOrNotAtAll(@TempDir Path staging) throws IOException {
        Files.createDirectory(staging.resolve("tb"));
        for (String name : List.of("kept.v", "dropped.v", "tb/new.v")) {
            Files.writeString(staging.resolve(name), "first");
        }
        new OutputFolder(folder, "generate").replaceWith(staging, List.of("kept.v", "dropped.v"));
        Files.writeString(staging.resolve("kept.v"), "second");
        Files.writeString(folder.resolve("tb"), "a file, so that the last copy fails");
        Map<Path, String> before = contents();

        assertThatThrownBy(
                        () -> new OutputFolder(folder, "generate").replaceWith(staging, List.of("kept.v", "tb/new.v")))
                .isInstanceOf(BadInputException.class);
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void anEditedFileBehindALinkIsKept(@TempDir Path staging) throws IOException {
        Files.writeString(staging.resolve("top.v"), "generated");
        new OutputFolder(folder, "generate").replaceWith(staging, List.of("top.v"));
        Path mine = Files.writeString(Files.move(folder.resolve("top.v"), staging.resolve("mine.v")), "edited");
        Files.createSymbolicLink(folder.resolve("top.v"), mine);

        new OutputFolder(folder, "generate").replaceWith(staging, List.of("top.v"));

        assertThat(mine).hasContent("edited");
        assertThat(folder.resolve("top.v.edited")).hasContent("edited");
        assertThat(folder.resolve("top.v")).hasContent("generated");
    }

    @Test
    void aPrivateFileStaysPrivate() throws IOException {
        Path file = Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("report"), "old"), PosixFilePermissions.fromString("rw-------"));

        AtomicFile.write(file, "new");

        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFolderThatCannotBeMadeIsRefusedBeforeTheRun() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("file"), "mine");
        Weft.run("claims -o", file.resolve("a/b")).refused(2, file + " is a file, not a folder");

        ProcessBuilder lost = Weft.process(List.of(), "generate", SMALL, "-o", folder.resolve("out"));
        lost.environment().put("TMPDIR", folder.resolve("gone").toString());
        Weft.finish(lost).refused(2, "cannot use the temporary folder " + folder.resolve("gone"));
    }
}
