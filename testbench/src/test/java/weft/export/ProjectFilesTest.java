package weft.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;

class ProjectFilesTest {
    @TempDir
    Path folder;

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mesh --set network.shape=1 network.clock_mhz=200 | 5.000  | TDEST is the number
            tofu --unit chip                                 | 3.200  | TUSER picks
            switch2 --set network.nodes=8                    | 3.200  | ROM contents
            srq --unit nic --set nic.flow_control=software   | 3.200  | host_reservation
            hx8k --unit prototype                            | 83.333 | uniform, load 30%, 1000 cycles: sent
            """)
    void nameEveryFileAndPortAndTheClock(String design, String period, String protocol) throws IOException {
        String top = Weft.json("generate", design, "--cycles 1 -o", folder)
                .get("top")
                .getAsString();
        List<String> modules = read("files.f").lines().toList();
        String core = read(top + ".core");

        assertThat(found("^read_verilog (.*)", read("vivado.tcl"))).isEqualTo(modules);
        assertThat(found("^ +- \"(.*\\.v)\"", core)).isEqualTo(modules);
        assertThat(found("^ +- \"(.*\\.hex)\":", core))
                .containsExactlyInAnyOrder(folder.toFile().list((parent, name) -> name.endsWith(".hex")));
        assertThat(found("^ +- \"?([^\":\n]+)", core)).allMatch(name -> Files.exists(folder.resolve(name)));
        assertThat(read("clock.xdc")).contains("-period " + period + " [get_ports clk_i]");
        assertThat(read("README.md")).contains(protocol);
        assertThat(found("^\\| `(\\w+)` \\| (?:in|out) ", read("README.md")))
                .containsExactlyElementsOf(ports(top).stream()
                        .map(port -> port.replaceFirst("^node_\\d+", "node_N"))
                        .distinct()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mesh --set network.shape=2                     | unless `router.ordered` is set. It is not set
            mesh --set network.shape=2 router.ordered=true | arrive in the order in which they were sent, because
            switch2 --unit chip --set network.nodes=8      | unless `switch.routes` is `fixed`
            srq --set network.shape=2                      | The network keeps the NICs' packets in order
            srq --unit nic                                 | The network must keep the packets
            """)
    void theReadmeSaysWhetherPacketsCanOvertake(String design, String sentence) throws IOException {
        Weft.run("generate", design, "--cycles 1 -o", folder).succeeded();
        assertThat(read("README.md")).containsOnlyOnce(sentence);
    }

    /** Edalize runs {@code vvp -n}, needs {@code synth} beside {@code pnr}, and gives Vivado no files of the type {@code user}. */
    @Test
    void theCoreHasWhatEdalizeNeeds() throws IOException {
        String top = Weft.json("generate switch2 --set network.nodes=8 --cycles 1 -o", folder)
                .get("top")
                .getAsString();
        String core = read(top + ".core");
        assertThat(core).contains("        vvp_options: [-N]\n", "        synth: vivado\n        pnr: none");
        assertThat(found("routes.hex\": \\{file_type: (\\w+)", core)).hasSize(9).containsOnly("mem");
    }

    @Test
    void thePinFileHasAPinOfItsOwnForEachPort() throws IOException {
        String top = Weft.json("generate hx8k --unit prototype --cycles 1 -o", folder)
                .get("top")
                .getAsString();
        String pins = read("hx8k-breakout.pcf");

        assertThat(found("^set_io.* (\\w+) \\w+$", pins)).containsExactlyInAnyOrderElementsOf(ports(top));
        assertThat(found("^set_io.* (\\w+)$", pins)).doesNotHaveDuplicates();
    }

    private List<String> ports(String module) throws IOException {
        return found("^  (?:input|output) .* (\\w+),?$", read(module + ".v"));
    }
}
