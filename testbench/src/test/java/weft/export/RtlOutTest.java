package weft.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import weft.chip.nic.Nic;
import weft.chip.nic.NicParams;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.chip.switch2.Switch2;
import weft.chip.switch2.SwitchParams;
import weft.cli.Weft;
import weft.files.AtomicFile;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.verilog.Verilog;

/** {@code rtl-out/} holds what the chips generate today. {@code make rtl} runs this test to bring it up to date. */
class RtlOutTest {
    static Stream<Arguments> chips() {
        return Stream.of(
                Arguments.of("router", new Router(RouterParams.tofu(2, 2, 2))),
                Arguments.of("switch2", new Switch2(SwitchParams.forNetwork(64, 4))),
                Arguments.of("nic", new Nic(NicParams.forNetwork(16, 64))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("chips")
    void isCurrent(String name, Component<?> chip) throws IOException {
        Path folder = Weft.ROOT.resolve("rtl-out").resolve(name);
        Map<String, String> current =
                new TreeMap<>(Verilog.of(Circuit.elaborate(chip)).named(name).files());
        assertThat(current.keySet()).noneMatch(file -> file.matches(".*_\\p{XDigit}{8}\\.v"));
        if (Boolean.getBoolean("weft.update")) {
            FileUtils.deleteDirectory(folder.toFile());
            current.forEach((file, text) -> AtomicFile.write(folder.resolve(file), text));
        }
        String stale = "rtl-out is stale: run make rtl";
        assertThat(folder.toFile().list()).as(stale).containsExactlyInAnyOrderElementsOf(current.keySet());
        current.forEach((file, text) ->
                assertThat(folder.resolve(file)).as(stale).usingCharset(UTF_8).hasContent(text));
    }
}
