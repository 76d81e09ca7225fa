package weft.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import weft.cli.Weft;

/** A file of what users may rely on, a line for each thing. {@code make surface} adds lines, and nothing removes any. */
final class Listing {
    private Listing() {}

    static void require(String name, Stream<String> found) throws IOException {
        Path file =
                Weft.ROOT.resolve("testbench/src/test/resources/weft/surface").resolve(name);
        Set<String> today = new TreeSet<>(found.toList());
        Set<String> listed = new TreeSet<>(Files.readAllLines(file));
        if (Boolean.getBoolean("weft.update")) {
            listed.addAll(today);
            Files.write(file, listed);
        }
        assertThat(listed.stream().filter(line -> !today.contains(line)))
                .as("in %s, but gone or changed, which breaks users' programs", name)
                .isEmpty();
        assertThat(today.stream().filter(line -> !listed.contains(line)))
                .as("not in %s; hide them, or if they are to stay for ever, run make surface", name)
                .isEmpty();
    }
}
