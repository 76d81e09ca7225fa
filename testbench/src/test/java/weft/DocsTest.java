package weft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.cli.Weft;
import weft.files.TextFiles;

/** The manual shows only what is real. The build compiles and tests the Java in {@code docs/examples}. */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```");

    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]+))?\\)");

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<Path> in(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(Weft.ROOT.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Path> pages() throws IOException {
        return Stream.concat(in(".", ".md").stream(), in("docs", ".md").stream());
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return BLOCK.matcher(Files.readString(page))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void codeComesFromTheExamplesAndLinksLeadSomewhere(Path page) throws IOException {
        for (String language : List.of("java", "toml")) {
            List<String> examples = in("docs/examples", language).stream()
                    .map(file -> TextFiles.read(file, 1))
                    .toList();
            assertThat(blocks(page, language))
                    .allSatisfy(block -> assertThat(examples).anyMatch(example -> example.contains(block)));
        }
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("%s in %s", link.group(), page).contains(link.group(2));
            }
        }
    }

    @Tag("tools")
    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandRuns(Path page, @TempDir Path target) throws IOException {
        for (String line : blocks(page, "sh").stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("./weft "))
                .toList()) {
            Weft.run(Arrays.stream(line.replaceFirst(" +#.*", "").split(" "))
                            .skip(1)
                            .map(word -> word.startsWith("target/")
                                    ? target.resolve(word)
                                    : word.startsWith("docs/") ? Weft.ROOT.resolve(word) : word)
                            .toArray())
                    .succeeded();
        }
    }
}
