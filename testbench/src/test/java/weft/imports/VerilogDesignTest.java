package weft.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;

/** Verilog as a whole design, through the commands. */
@Tag("tools")
class VerilogDesignTest {
    private static final String PORTS =
            "module m(input clk, input other, input [1:0] a, output reg [1:0] r, output [1:0] w);\n";

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        FileUtils.writeStringToFile(folder.resolve(name).toFile(), text, UTF_8);
    }

    private Weft run(String command) {
        return Weft.in(folder, command);
    }

    /** Each body is on the second line. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            always @* if (other) r = a;                                       # r is a latch
            assign w = other ? a : 2'bz;                                      # can be z
            always @(negedge clk) r <= a;                                     # r is loaded at the falling edge
            wire g = clk & other; always @(posedge g) r <= a;                 # g, which is a gated or derived clock
            always @(posedge other) r <= a;                                   # other, which is not declared as a clock
            assign w = a & {2{clk}};                                          # the clock clk is used as data
            wire [1:0] t; assign t = a; assign t = ~a; assign w = t;          # t has more than one driver
            wire t; assign t = 0; assign t = 1; assign w = t;                 # t has more than one driver
            wire [1:0] t = {t[0], t[1]} + a; assign w = t;                    # combinational loop
            wire t, u; assign t = u; assign u = t; assign w = t;              # combinational loop
            absent u(.x(a), .y(w));                                           # the module absent of the instance u is a black box
            box u(w); endmodule (* blackbox *) module box(output [1:0] y);    # the module box of the instance u is a black box
            always @(posedge clk or posedge other) if (other) r <= a; else r <= r + 1; # to a value that is no constant
            sub u(a, w); endmodule module sub(input [1:0] a, output reg [1:0] y); always @* if (a[0]) y = a; # u.y is a latch
            assign w = {2{othr}};                                             # othr is not declared, and nothing drives it
            sub u(a); assign w = u.x; endmodule module sub(input [1:0] x); wire y = x[0]; # u.x is a path into another module
            assign w = a +;                                                   # syntax error
            """)
    void whatCannotRunIsRefusedAtItsLine(String body, String message) throws IOException {
        write("my rtl/m 1.v", PORTS + body + "\nendmodule\n");
        write("d.toml", "[component]\nverilog = \"my rtl/m 1.v\"\ntop = \"m\"\n");
        run("generate @d.toml -o @out").refused(2, folder.resolve("my rtl/m 1.v") + ":2: ", message);
    }

    @Test
    void aMemoryFileIsReadAsASimulatorReadsItOrRefused() throws IOException {
        write("d.toml", "[component]\nverilog = \"m.v\"\n");
        String rom = "module m(input [1:0] a, output [7:0] y); reg [7:0] words [0:3]; assign y = words[a];\n";
        write("m.v", rom + "initial $readmemh(\"t.hex\", words); endmodule\n");
        write("t.hex", "11 22//b\n33/* @0 */44\n");
        run("cosim @d.toml --simulator icarus --cycles 30").succeeded();
        write("t.hex", "@2 33 44 @0 11 22\n");
        run("generate @d.toml -o @out").refused(2, "t.hex:1: this address is below an earlier one");
        write("t.hex", "11 22 33 44\n");
        write("m.v", rom + "initial begin words[1] = 0; $readmemh(\"t.hex\", words); end endmodule\n");
        run("generate @d.toml -o @out").refused(2, "m.v:2: this sets a word of words that a file sets too");
    }

    @Test
    void theWrongPolarityIsRefusedAndAnAssertionOnAnotherEdgeIsNamed() throws IOException {
        write("d.toml", "[component]\nverilog = \"m.v\"\nreset = \"rst_n\"\n");
        write("m.v", """
                module m(input clk, input rst_n, output reg [3:0] n);
                always @(posedge clk or negedge rst_n) if (!rst_n) n <= 0; else n <= n + 2;
                always @(posedge clk) assert(!n[0]);
                always @(negedge clk) assert(n < 5);
                endmodule
                """);
        run("prove @d.toml").refused(2, "rst_n, which sounds active low");
        run("prove @d.toml --set component.reset_active=high")
                .refused(2, "m.v:2: rst_n resets this register while it is low");
        assertThat(run("prove @d.toml --set component.reset_active=low")
                        .succeeded()
                        .out())
                .containsPattern("not tried .*m.v:4");
    }

    @Test
    void aFloatingOutputIsNeverExcused() throws IOException, InterruptedException {
        write("d.toml", "[component]\nverilog = \"m.v\"\n");
        write("m.v", "module m(input a, output y, output w); assign y = a; assign w = !a; endmodule\n");
        run("generate @d.toml -o @out").succeeded();
        write("out/m.v", "module m(input a, output y, output w); assign y = a; endmodule\n");
        assertThat(run("cosim @d.toml --rtl @out --simulator icarus --cycles 10 -o @waves")
                        .out())
                .contains("MISMATCH", "0xz");
        String script = folder.resolve("out/run-testbench.sh").toString();
        assertThat(Weft.finish(new ProcessBuilder("sh", script, "icarus")).out())
                .contains("FAIL: in cycle 0, w differs");
    }

    @Test
    void twoChildrenMayNotDefineOneMacroDifferently() throws IOException {
        write("one.v", "`define STEP 1\nmodule one(output [1:0] y); assign y = `STEP; endmodule\n");
        write(
                "two.v",
                "`ifndef STEP\n`define STEP 3\n`endif\nmodule two(output [1:0] y); assign y = `STEP; endmodule\n");
        write("Both.java", """
                import weft.hdl.*;
                import weft.imports.*;

                public final class Both extends Component<Both.Params> {
                    public record Params() {}

                    record Named(String module) {}

                    static final class Child extends VerilogComponent<Named> {
                        final UInt y = withName("y", output(UInt.bits(2)));

                        Child(String module) { super(new Named(module)); }

                        protected VerilogModule module() { return VerilogModule.of(params.module(), params.module() + ".v"); }
                    }

                    final Child one = instance(new Child("one"));
                    final Child two = instance(new Child("two"));
                    final UInt sum = output(UInt.bits(2));

                    public Both(Params params) { super(params); }

                    protected void build() { sum.set(one.y.plus(two.y)); }
                }
                """);
        write("d.toml", "[component]\nclass = \"Both.java\"\n");
        run("generate @d.toml -o @out").refused(2, "Both.java:", "define the macro `STEP differently");
        write("one.v", Files.readString(folder.resolve("one.v")) + "`undef STEP\n");
        run("cosim @d.toml --simulator icarus --cycles 5").succeeded();
    }

    @Test
    void anInoutAndAMemoryOnTwoClocksAreRefused() throws IOException {
        write("d.toml", "[component]\nverilog = \"m.v\"\n");
        write("m.v", "module m(input a,\ninout pad, output y); assign y = a; endmodule\n");
        run("generate @d.toml -o @out").refused(2, "m.v:2: pad is an inout");
        write(
                "m.v",
                PORTS
                        + "reg [1:0] words [0:3]; assign w = words[a];\nalways @(posedge clk) words[a] <= 1;\nalways @(posedge other) words[~a] <= 2;\nendmodule\n");
        run("generate @d.toml -o @out --set component.clock=[\"clk\",\"other\"]")
                .refused(2, "words is written on two clocks");
    }

    @Test
    void aWrongPortOfAnInstanceIsNamed() throws IOException {
        write("d.toml", "[component]\nverilog = \"m.v\"\ntop = \"m\"\n");
        write(
                "m.v",
                PORTS
                        + "sub u(.typo(a), .y(w)); endmodule module sub(input [1:0] a, output [1:0] y); assign y = a; endmodule\n");
        run("generate @d.toml -o @out").refused(2, "m.v", "typo");
    }

    @Test
    void whatNoOutputDependsOnIsNoError() throws IOException {
        write("m.v", PORTS + """
                localparam TRISTATE = 0;
                integer i;
                initial $display("%m has %02x lanes", 2);
                reg idle;
                always @(negedge clk) idle <= a[0];
                always @* begin r = 0; if (other) for (i = 0; i < 2; i = i + 1) r[i] = a[1 - i]; end
                assign w = TRISTATE ? 2'bz : a;
                endmodule
                """);
        write("d.toml", "[component]\nverilog = \"m.v\"\n");
        run("cosim @d.toml --simulator icarus --cycles 50").succeeded();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            component.top=grey_counter     # The nearest is gray_counter.
            component.clock=clock          # component.clock names clock, but gray_counter has no such input of one bit. The nearest is clk.
            component.reset=rstn           # The nearest is rst_n.
            component.reset=clk            # already a clock or a reset
            component.reset_active=lo      # must be one of high, low
            component.params.WIDHT=3       # has no parameter WIDHT. The nearest is WIDTH.
            component.params.WIDTH=2.5     # must be a whole number
            component.verilog=absent.v     # absent.v, which does not exist
            component.class=Counter.java   # does not apply to a design with component.verilog
            """)
    void aWrongKeyIsNamed(String key, String message) {
        Weft.run(
                        "generate",
                        Weft.ROOT.resolve("docs/examples/gray-counter.toml"),
                        "-o",
                        folder.resolve("out"),
                        "--set",
                        key)
                .refused(2, message);
    }

    /** Files as they are found in the wild. Each parameter shows at an output, where the twin and the simulator must agree on it. */
    private void writeProject() throws IOException {
        write("my ip/rtl/the top.sv", "\ufeff" + """
                `timescale 1ns/1ps
                `include "../inc/widths.v"
                module top #(parameter WIDE = 0, LARGE = 0, NEGATIVE = 0, TEXT = "", IMAGE = "") (
                  input logic clk, input logic rst, input logic [`BITS-1:0] a,
                  output logic [`BITS-1:0] sum, output logic [7:0] word, output logic [511:0] all);
                  logic [7:0] words [0:3];
                  initial $readmemh(IMAGE, words);
                  always_ff @(posedge clk) word <= words[a[1:0]];
                  wire [95:0] wide = WIDE;
                  wire [63:0] big = LARGE;
                  wire [63:0] negative = NEGATIVE;
                  wire [287:0] text = TEXT;
                  assign all = {wide, big, negative, text};
                  adder add(.clk, .rst, .a, .sum);
                endmodule
                """.replace("\n", "\r\n"));
        write("my ip/inc/widths.v", "`include \"bits.vh\"\n");
        write("my ip/inc/bits.vh", "`define BITS 6\n");
        write("my ip/first image.txt", "11 22 33 44\n");
        Files.writeString(folder.resolve("my ip/rtl/adder.v"), """
                // Gr\u00f6\u00dfe: `include "nothing.vh"
                module adder(input clk, input rst, input [`BITS-1:0] a, output reg [`BITS-1:0] sum);
                  always @(posedge clk) sum <= #1 rst ? 0 : sum + a;
                endmodule
                """, ISO_8859_1);
        write("my ip/d.toml", """
                [component]
                verilog = ["rtl/the top.sv", "rtl/adder.v"]
                top = "top"
                [component.params]
                WIDE = "96'h0123_4567_89ab_cdef_0011_2233"
                LARGE = 6_000_000_000
                NEGATIVE = -5
                TEXT = "a\\"); `x $y %d \\\\ ;\\n\u00e9"
                IMAGE = "first image.txt"
                """);
    }

    private void runTestbench(String simulator) throws IOException, InterruptedException {
        assertThat(Weft.finish(new ProcessBuilder(
                                "sh", folder.resolve("out/run-testbench.sh").toString(), simulator))
                        .succeeded()
                        .out())
                .contains("PASS");
    }

    @Test
    void aRealProjectIsPassedThroughAndAnEditIsCaught() throws IOException, InterruptedException {
        writeProject();
        Path design = folder.resolve("my ip/d.toml");
        Weft.run("generate", design, "-o", folder.resolve("out")).succeeded();
        assertThat(Files.readAllLines(folder.resolve("out/files.f")))
                .containsExactly("the_top.sv", "adder.v", "top_top.v");
        assertThat(folder.resolve("out/adder.v"))
                .content(UTF_8)
                .isEqualTo(Files.readString(folder.resolve("my ip/rtl/adder.v"), ISO_8859_1));
        assertThat(Files.readAllLines(folder.resolve("out/tb/expected.hex"))
                        .get(20)
                        .replace(" ", ""))
                .contains("0123456789abcdef00112233" + "0000000165a0bc00" + "fffffffffffffffb")
                .contains(HexFormat.of().formatHex("a\"); `x $y %d \\ ;\n\u00e9".getBytes(UTF_8)));
        runTestbench("icarus");

        Object[] check = {"cosim", design, "--simulator icarus --cycles 100 --rtl", folder.resolve("out")};
        Weft.run(check).succeeded();
        write("out/adder.v", Files.readString(folder.resolve("out/adder.v")).replace("sum + a", "sum - a"));
        assertThat(Weft.run(check).out()).contains("MISMATCH", "sum");
    }

    @Tag("campaign")
    @Test
    void aRealProjectRunsInVerilatorAndIsSynthesized() throws IOException, InterruptedException {
        writeProject();
        Path design = folder.resolve("my ip/d.toml");
        Weft.run("generate", design, "-o", folder.resolve("out")).succeeded();
        runTestbench("verilator");
        Weft.run("synth", design, "--target ecp5").succeeded();
    }

    @Test
    void aKnownBitBesideAnUnknownOneIsStillCompared() throws IOException {
        String module =
                "module m(input [1:0] a, output [3:0] y, output z); assign y = {2'bxx, a}; assign z = a[0]; endmodule\n";
        write("m.v", module);
        write("d.toml", "[component]\nverilog = \"m.v\"\n");
        run("generate @d.toml -o @out").succeeded();
        write("out/m.v", module.replace("xx, a", "xx, ~a"));
        assertThat(run("cosim @d.toml --simulator icarus --rtl @out").out()).contains("MISMATCH");
        write("out/m.v", module.replace("a[0]", "1'bx"));
        run("cosim @d.toml --simulator icarus --rtl @out").refused(2, "shows no match");
    }

    @ParameterizedTest
    @ValueSource(strings = {"posedge clk", "posedge clk or posedge rst"})
    void assertionsAreCheckedAndProvedUnderTheAssumptions(String edges) throws IOException {
        String module = """
                module m(input clk, input rst, input [1:0] step, output reg [3:0] n);
                  always @(%s)
                    if (rst) n <= 0;
                    else begin
                      n <= n > 7 ? 0 : n + step;
                      assert (n < 10);
                    end
                  always @* assume (step != 3);
                  initial assert ($bits(n) == 4);
                endmodule
                """.formatted(edges);
        write("d.toml", "[component]\nverilog = \"m.sv\"\n");
        write("m.sv", module);
        run("cosim @d.toml --simulator icarus --cycles 300").succeeded();
        assertThat(run("prove @d.toml").succeeded().out()).contains("proved").doesNotContain("bounded");
        write("m.sv", module.replace("step != 3", "step != 0"));
        run("cosim @d.toml --simulator icarus --cycles 300").refused(1, "m.sv:6: check failed");
        assertThat(run("prove @d.toml").exit()).isEqualTo(1);
    }

    /** The example's classes get other names, since the tests' own class path has them too. */
    @Test
    void aClassFindsItsVerilogBesideItsSource() throws IOException {
        for (String name : List.of("Odometer.java", "GrayCounter.java", "gray_counter.v")) {
            UnaryOperator<String> renamed =
                    text -> text.replace("Odometer", "Meter").replace("GrayCounter", "Gray");
            write(
                    "src/" + renamed.apply(name),
                    renamed.apply(
                            Files.readString(Weft.ROOT.resolve("docs/examples").resolve(name))));
        }
        write("d.toml", "[component]\nclass = \"src/Meter.java\"\nparams.bits = 3\n");
        run("cosim @d.toml --simulator icarus --cycles 100").succeeded();
    }

    @Test
    void aKeywordOfSystemVerilogCanBeAName() throws IOException {
        write("m.v", "module m(input a, output y); wire bit = !a; wire do = bit; assign y = do; endmodule\n");
        write("d.toml", "[component]\nverilog = \"m.v\"\n");
        run("cosim @d.toml --simulator icarus --cycles 20").succeeded();
    }
}
