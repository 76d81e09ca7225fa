package weft.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static weft.hdl.Ops.listOf;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.circuits.Linters;
import weft.design.Designs;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Clock;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Memory;
import weft.hdl.ReadyValid;
import weft.hdl.Reset;
import weft.hdl.UInt;
import weft.parts.AsyncFifo;
import weft.verilog.Verilog;
import weft.verilog.text.Naming;

/** What a reviewer sees of generated Verilog: its names, its comments and its attributes. */
class ReadableVerilogTest {
    private static final String HASH = ".*_\\p{XDigit}{8}.*";

    record None() {}

    /** Its list keeps its parameters from being spelled out in a name. */
    static final class Adder extends Component<Adder.Params> {
        record Params(List<Integer> terms, int spare) {}

        final UInt in = input(UInt.bits(8));
        final UInt out = output(UInt.bits(8));

        Adder(int term, int spare) {
            super(new Params(List.of(term), spare));
        }

        @Override
        protected void build() {
            out.set(in.plus(params.terms().get(0)));
        }
    }

    static final class Adders extends Component<None> {
        final UInt in = input(UInt.bits(8));
        final UInt out = output(UInt.bits(8));
        private final Adder first = instance(new Adder(1, 0));
        private final List<Adder> rest = Stream.of(new Adder(2, 5), new Adder(3, 6), new Adder(4, 6))
                .map(this::instance)
                .toList();

        Adders() {
            super(new None());
        }

        @Override
        protected void build() {
            first.in.set(in);
            UInt sum = first.out;
            for (Adder next : rest) {
                next.in.set(sum);
                sum = next.out;
            }
            out.set(sum);
        }
    }

    @Doc("""
            verilator lint_off everything, which is no directive */ `define \\

            synthesis translate_off

            synopsys translate_off

            Timing: 2×2 ≤ 5 – naïve.""")
    static final class Bridge extends Component<None> {
        private final Clock fast = mainClock(Reset.SYNC_HIGH, 200);
        private final Clock slow = clock(Reset.ASYNC_LOW, 50);

        @Doc("pragma translate_off")
        final AxiStream<UInt> in = input(AxiStream.of(UInt.bits(8)));

        final AxiStream<UInt> out = on(slow, output(AxiStream.of(UInt.bits(8))));
        private final AsyncFifo<UInt> queue = instance(new AsyncFifo<>(UInt.bits(8), 4), fast, slow);

        Bridge() {
            super(new None());
        }

        @Override
        protected void build() {
            queue.enq.valid().set(in.valid());
            queue.enq.data().set(in.beat());
            in.ready().set(queue.enq.ready());
            out.valid().set(queue.deq.valid());
            out.beat().set(queue.deq.data());
            queue.deq.ready().set(out.ready());
        }
    }

    static final class Sinks extends Component<Sinks.Params> {
        record Params(int streams) {}

        final List<AxiStream<UInt>> streams = listOf(params.streams(), index -> input(AxiStream.of(UInt.bits(8))));
        private final Bool open = reg(Bool.TYPE, false);

        Sinks(int streams) {
            super(new Params(streams));
        }

        @Override
        protected void build() {
            open.setNext(open.not());
            streams.forEach(stream -> stream.ready().set(open));
        }
    }

    /** It names no value in {@code build}, and reads each twice. */
    static final class Nameless extends Component<None> {
        final ReadyValid<UInt> in = input(ReadyValid.of(UInt.bits(4)));
        final UInt offset = input(UInt.bits(4));
        final UInt out = output(UInt.bits(4));
        private final UInt count = reg(UInt.bits(4), 0);
        private final UInt kept = regNoReset(UInt.bits(4));
        private final Memory<UInt> words = memory(UInt.bits(4), 10);

        Nameless() {
            super(new None());
        }

        @Override
        protected void build() {
            Bool fire = in.fire();
            Bool last = count.eq(9);
            UInt following = count.plus(1);
            in.ready().set(last.not().or(offset.any()));
            when(fire, () -> {
                count.setNext(following);
                words.write(count.xor(offset), following);
            });
            when(last.and(offset.bit(0)).or(offset.bit(1)), () -> {
                kept.setNext(in.data());
                count.setNext(0);
            });
            out.set(words.read(kept.plus(offset)));
        }
    }

    private static Verilog of(Component<?> top) {
        return Verilog.of(Circuit.elaborate(top));
    }

    private static Verilog of(String design, Unit unit, String settings) {
        return Target.of(Designs.network(design, List.of(settings.split(" "))), unit, Target.Purpose.WRITING, 1, 1)
                .subject()
                .verilog();
    }

    private static Set<String> innerModules(Verilog verilog) {
        return verilog.files().keySet().stream()
                .filter(file -> file.endsWith(".v") && !file.equals(verilog.top() + ".v"))
                .collect(Collectors.toSet());
    }

    private static String topOf(Verilog verilog) {
        return verilog.files().get(verilog.top() + ".v");
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("weft.export.RtlOutTest#chips")
    void inRtlOutNoInnerModuleHasAHashAndEveryModuleAndGroupOfPortsHasItsComment(String name, Component<?> chip) {
        Verilog verilog = of(chip);

        assertThat(innerModules(verilog)).hasSizeGreaterThan(10).noneMatch(file -> file.matches(HASH));
        for (Map.Entry<String, String> file : verilog.files().entrySet()) {
            String text = file.getValue();
            assertThat(text.substring(0, text.indexOf("`default_nettype")))
                    .as(file.getKey())
                    .matches("(?s)// (?!Built with|Generated by|Timing)\\w.{20,}Timing.{20,}Generated by Weft.*");
            // A group without a comment must be a further element of a list, or a further port of a field that has one.
            Set<String> explained = Pattern.compile("//.*\\n(?: +\\(\\*.*\\n)* +(?:in|out)put .* ([a-z]+)\\w*,?\\n")
                    .matcher(text)
                    .results()
                    .map(match -> match.group(1))
                    .collect(Collectors.toSet());
            assertThat(found("(?m)^  (?:in|out)put +wire .*?\\b([a-z]+)\\w*,?$", text))
                    .as(file.getKey())
                    .isNotEmpty()
                    .allMatch(port -> port.equals("rst") || explained.contains(port));
        }
    }

    @ParameterizedTest(name = "{0}: {3}")
    @CsvSource(delimiter = '|', textBlock = """
            mesh    | NETWORK | network.shape=3x3 | router.flit_bits=16
            mesh    | NETWORK | network.shape=3x3 | network.link_latency=3
            mesh    | NETWORK | network.shape=3x3 | router.buffer_flits=5
            torus   | CHIP    | router.vcs=4      | network.shape=5x7
            srq     | NETWORK | network.shape=2   | nic.buffer_bytes=4000
            switch2 | NETWORK | network.nodes=16  | network.link_latency=3
            """)
    void anUnrelatedParameterRenamesNoInnerModule(String design, Unit unit, String common, String change) {
        Verilog before = of(design, unit, common);
        Verilog after = of(design, unit, common + " " + change);

        assertThat(after.files()).isNotEqualTo(before.files());
        assertThat(innerModules(after)).isEqualTo(innerModules(before)).noneMatch(file -> file.matches(HASH));
    }

    @Test
    void variantsAreToldApartByPurposeThenByParameterAndLastByNumber() {
        assertThat(of(new Adders()).files().keySet())
                .containsExactly(
                        "adder_first.v",
                        "adder_rest_spare5.v",
                        "adder_rest_spare6_variant1.v",
                        "adder_rest_spare6_variant2.v",
                        "adders.v");
    }

    @Test
    void aNameStartsEveryFileAndLeavesTheOriginalAlone() {
        Verilog plain = of("switch2", Unit.NETWORK, "network.nodes=8");
        Verilog named = plain.named("noc");

        assertThat(named.top()).isEqualTo("noc");
        assertThat(named.files().keySet())
                .containsExactlyElementsOf(plain.files().keySet().stream()
                        .map(file -> file.equals("sp_8.v") ? "noc.v" : "noc_" + file)
                        .toList())
                .containsAll(
                        found("\"(\\S+\\.hex)\"", String.join("", named.files().values())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Noc", "2noc", "_noc", "my noc", "../noc", "nö", "module", "logic", "in_i"})
    void aNameThatSomeToolWouldRefuseIsRefused(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> of(new Adders()).named(name))
                .withMessageContaining('"' + name + '"');
    }

    @Test
    void aNetworkExplainsItsPortsOnceAndGivesEveryStreamItsClock() {
        String top = topOf(of("mesh", Unit.NETWORK, "network.shape=3x3"));

        assertThat(top).startsWith("// The network mesh 3x3").contains("Timing:", "9 of router");
        assertThat(top).containsOnlyOnce("// From the node").containsOnlyOnce("// To the node");
        assertThat(found("ASSOCIATED_BUSIF ([\\w:]+)", top).get(0).split(":"))
                .hasSize(18)
                .containsExactlyInAnyOrderElementsOf(found("axis:1.0 (\\w+) TVALID", top));
    }

    @Test
    void aTopTellsVivadoOfEachClockWithItsResetAndItsStreams() {
        Verilog verilog = of(new Bridge());

        assertThat(topOf(verilog).replaceAll(" +", " ")).contains("""
                         // The clock fast, on its rising edge. The reset is synchronous and active high.
                         (* X_INTERFACE_INFO = "xilinx.com:signal:clock:1.0 clk_i CLK" *)
                         (* X_INTERFACE_PARAMETER = "ASSOCIATED_BUSIF in, ASSOCIATED_RESET rst_i" *)
                         input wire clk_i,
                         (* X_INTERFACE_INFO = "xilinx.com:signal:reset:1.0 rst_i RST" *)
                         (* X_INTERFACE_PARAMETER = "POLARITY ACTIVE_HIGH" *)
                         input wire rst_i,
                        """, """
                         // The clock slow, on its rising edge. The reset is asynchronous and active low.
                         (* X_INTERFACE_INFO = "xilinx.com:signal:clock:1.0 slow_clk_i CLK" *)
                         (* X_INTERFACE_PARAMETER = "ASSOCIATED_BUSIF out, ASSOCIATED_RESET slow_rst_ni" *)
                         input wire slow_clk_i,
                         (* X_INTERFACE_INFO = "xilinx.com:signal:reset:1.0 slow_rst_ni RST" *)
                         (* X_INTERFACE_PARAMETER = "POLARITY ACTIVE_LOW" *)
                         input wire slow_rst_ni,
                        """, """
                         (* X_INTERFACE_INFO = "xilinx.com:interface:axis:1.0 out TREADY" *)
                         input wire out_tready,
                        """);
        String queue = verilog.files().get(innerModules(verilog).iterator().next());
        assertThat(queue).doesNotContain("X_INTERFACE").contains("head_q;");
        assertThat(found("ASYNC_REG = \"TRUE\" \\*\\) reg .* (\\w+);", queue))
                .containsExactlyInAnyOrder(
                        "writer_settling_q", "writer_settled_q", "reader_settling_q", "reader_settled_q");
    }

    @Test
    @Tag("tools")
    void noToolTakesACommentForADirectiveOrMindsAnAttribute() {
        Verilog verilog = of(new Bridge());

        assertThat(topOf(verilog)).contains("// Timing: 2x2 <= 5 - naive.", "// - synthesis translate_off");
        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.icarus(verilog)).isEmpty();
        assertThat(Linters.yosys(verilog)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1300, true", "1500, false"})
    @Tag("campaign")
    void theListOfAClocksStreamsIsLeftOutOnlyWhereItWouldBeTooLongForATool(int streams, boolean listed) {
        Verilog verilog = of(new Sinks(streams));

        assertThat(topOf(verilog).contains("\"ASSOCIATED_BUSIF streams_")).isEqualTo(listed);
        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.icarus(verilog)).isEmpty();
        assertThat(Linters.yosys(verilog, "hierarchy -check")).isEmpty();
    }

    /** An audit of such a folder trusts the wires whose names it knows. */
    @Test
    void forAFolderOfTheFirstReleaseWiresAreNumberedAsThatReleaseDid() {
        String top = topOf(of(new Nameless()).under(Naming.FIRST_RELEASE));

        assertThat(found("wire .*?(\\w+) =", top))
                .containsExactlyInAnyOrder("in_ready_1", "out_1", "words_1", "words_2", "words_data_1", "kept_1");
    }

    @Test
    void anInventedNameSaysWhatItsSignalIs() {
        String top = topOf(of(new Nameless()));

        assertThat(Pattern.compile("wire .*=.*").matcher(top).results().map(MatchResult::group))
                .containsExactlyInAnyOrder(
                        "wire count_is_9 = count_q == 4'd9;",
                        "wire in_fire = in_valid_i && in_ready_o;",
                        "wire [3:0] count_plus_1 = count_q + 4'd1;",
                        "wire [3:0] words_read_address = kept_q + offset_i;",
                        "wire [3:0] words_write_address = count_q ^ offset_i;",
                        "wire kept_enable = (count_is_9 && offset_i[0]) || offset_i[1];");
    }
}
