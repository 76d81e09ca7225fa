package weft.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.cli.Weft;
import weft.files.AtomicFile;
import weft.hdl.Circuit;
import weft.verilog.Verilog;

/** {@code rtl-out/} holds what the chips generate today. {@code make rtl} runs this test to bring it up to date. */
class RtlOutTest {
    @Test
    void theRouterIsCurrent() throws IOException {
        Path folder = Weft.ROOT.resolve("rtl-out/router");
        Map<String, String> current =
                new TreeMap<>(Verilog.of(Circuit.elaborate(new Router(RouterParams.tofu(2, 2, 2))))
                        .files());
        if (Boolean.getBoolean("weft.update")) {
            FileUtils.deleteDirectory(folder.toFile());
            current.forEach((name, text) -> AtomicFile.write(folder.resolve(name), text));
        }
        String stale = "rtl-out is stale: run make rtl";
        assertThat(folder.toFile().list()).as(stale).containsExactlyInAnyOrderElementsOf(current.keySet());
        current.forEach((name, text) ->
                assertThat(folder.resolve(name)).as(stale).usingCharset(UTF_8).hasContent(text));
    }
}
