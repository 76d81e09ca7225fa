package weft.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.cli.Weft;

/** Routers in Verilog, and routers whose clock or reset is not the usual one, in a network. */
@Tag("tools")
class VerilogChipTest {
    private static final Path EXAMPLES = Weft.ROOT.resolve("docs/examples");
    private static final String COSIM = " --simulator icarus --cycles 200";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheExamples() throws IOException {
        for (String name : List.of(
                "verilog-ring.toml", "VerilogRing.java", "ring_stop.v", "own-router.toml", "BufferlessRing.java")) {
            Files.copy(EXAMPLES.resolve(name), folder.resolve(name));
        }
    }

    private void edit(String name, String from, String to) throws IOException {
        String text = Files.readString(folder.resolve(name));
        assertThat(text).contains(from);
        Files.writeString(folder.resolve(name), text.replace(from, to));
    }

    private Weft run(String command) {
        return Weft.in(folder, command);
    }

    private List<String> figures(String options) {
        return run("simulate " + options)
                .succeeded()
                .out()
                .lines()
                .filter(line -> !line.startsWith("network   "))
                .toList();
    }

    /** The valid bits power up set, so the figures also show that a run starts with a reset. */
    @Test
    void theVerilogRingHasTheFiguresOfTheJavaOneOnBothEngines() throws IOException {
        edit("ring_stop.v", "full;\n  reg", "full = 2'b11;\n  reg");
        List<String> expected = figures("@own-router.toml");
        assertThat(figures("@verilog-ring.toml --engine lazy")).isEqualTo(expected);
        assertThat(figures("@verilog-ring.toml --engine bit-sliced")).isEqualTo(expected);
    }

    /** The chip routes by a memory that it starts with and could write. */
    @Test
    void memoriesStartWithTheirWordsOnBothEngines() throws IOException {
        edit("ring_stop.v", "wire        goes_up = 2 * way_up < NODES ||", """
                reg near [0:NODES-1];
                integer i;
                initial for (i = 0; i < NODES; i = i + 1) near[i] = 2 * i < NODES;
                always @(posedge clk) if (inject_tvalid && !inject_tlast) near[inject_tdest] <= 1;
                wire goes_up = near[way_up] ||""");
        run("cosim @verilog-ring.toml" + COSIM).succeeded();
    }

    @Test
    void theNetworkAndOneChipEqualTheirSource() {
        run("cosim @verilog-ring.toml" + COSIM).succeeded();
        run("cosim @verilog-ring.toml --unit chip" + COSIM).succeeded();
    }

    @Test
    void anAsynchronousResetMustBeDeclaredAndThenActsAtOnce() throws IOException {
        edit("ring_stop.v", "(posedge clk)\n    if (!rst_n)", "(posedge clk or negedge rst_n)\n    if (!rst_n)");
        run("cosim @verilog-ring.toml" + COSIM).refused(2, "is on a link", "declare the reset so");
        edit("VerilogRing.java", "SYNC_LOW", "ASYNC_LOW");
        run("cosim @verilog-ring.toml" + COSIM).succeeded();
    }

    @Test
    void aJavaChipHasAnyResetButOnlyOneClock() throws IOException {
        String field = "private final int nodes = params.routers();";
        edit(
                "BufferlessRing.java",
                field,
                field
                        + "final weft.hdl.Clock main = mainClock(weft.hdl.Reset.ASYNC_LOW, 50).withNames(\"aclk\", \"aresetn\");");
        run("cosim @own-router.toml" + COSIM).succeeded();
        edit("BufferlessRing.java", field, field + "final weft.hdl.Clock slow = clock(weft.hdl.Reset.SYNC_HIGH, 10);");
        run("simulate @own-router.toml").refused(2, "has 2 clocks");
    }

    @Tag("campaign")
    @Test
    void aSweepFindsTheVerilogBesideTheClass() {
        run("sweep @verilog-ring.toml --vary traffic.load=0.1,0.2 -o @sweep").succeeded();
    }

    @Tag("campaign")
    @Test
    void theGeneratedNetworkPassesInVerilator() throws IOException, InterruptedException {
        run("cosim @verilog-ring.toml").succeeded();
        run("generate @verilog-ring.toml -o @out").succeeded();
        assertThat(folder.resolve("out/ring_stop.v")).hasSameBinaryContentAs(EXAMPLES.resolve("ring_stop.v"));
        Weft.finish(new ProcessBuilder(
                        "sh", folder.resolve("out/run-testbench.sh").toString(), "verilator"))
                .succeeded();
    }
}
