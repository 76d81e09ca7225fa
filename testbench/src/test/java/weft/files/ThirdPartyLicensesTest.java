package weft.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The build runs the same code on the real libraries whenever it makes the jar. */
class ThirdPartyLicensesTest {
    @TempDir
    Path folder;

    private Path jar(String name, Map<String, String> files) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return jar;
    }

    private String text(String rows, Path... jars) throws IOException {
        return ThirdPartyLicenses.text(
                List.of(jars),
                Files.writeString(folder.resolve("table.csv"), "library,part,license,copyright\n" + rows));
    }

    @Test
    void filesOfOneNameAreAllKept() throws IOException {
        String text = text(
                "",
                jar("a-1.jar", Map.of("META-INF/LICENSE", "terms of a", "META-INF/NOTICE", "notice of a")),
                jar("b-2.jar", Map.of("META-INF/LICENSE", "terms of b", "x/licenses/LICENSE-d3", "terms of d3")),
                jar("codegen-0.1.0.jar", Map.of("weft/", "")));

        assertThat(text)
                .contains("terms of a", "notice of a", "terms of b", "terms of d3")
                .doesNotContain("codegen");
    }

    @Test
    void aListedLibraryGetsTheStandardTermsUnderItsOwnCopyright() throws IOException {
        String text = text(
                "bare,,MIT,Copyright Bare\n",
                jar(
                        "slf4j-api-2.jar",
                        Map.of("LICENSE.txt", "Copyright Other\nPermission is hereby granted, and so on")),
                jar("bare-1.jar", Map.of("Bare.class", "")));

        assertThat(text).contains("bare-1.jar, under MIT", "Copyright Bare\n\nPermission is hereby granted, and so on");
    }

    @Test
    void aLibraryWithoutALicenceFailsTheBuild() throws IOException {
        Path bare = jar("bare-1.jar", Map.of("org/License.class", "", "META-INF/NOTICE", "only a notice"));

        assertThatThrownBy(() -> text("", bare)).hasMessageContaining("bare-1.jar carries no licence");
        assertThatThrownBy(() -> text("bare,A part,MIT,Copyright\n", bare)).hasMessageContaining("carries no licence");
    }

    @Test
    void aRowForALibraryThatIsGoneFailsTheBuild() {
        assertThatThrownBy(() -> text("gone,,MIT,Copyright\n")).hasMessageContaining("gone, which is not bundled");
    }
}
