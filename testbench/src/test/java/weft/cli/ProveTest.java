package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code weft prove} on variants of the manual's example. */
@Tag("tools")
class ProveTest {
    private static final Path EXAMPLES = Weft.ROOT.resolve("docs/examples");
    private static final String INVARIANT = "check\\(count.eq.*";

    @TempDir
    Path folder;

    /** Under another name, since the example itself is on the tests' class path. */
    private Path tickets(String pattern, String replacement) throws IOException {
        Files.writeString(
                folder.resolve("Variant.java"),
                Files.readString(EXAMPLES.resolve("Tickets.java"))
                        .replaceAll(pattern, replacement)
                        .replace("Tickets", "Variant"));
        return Files.writeString(
                folder.resolve("variant.toml"),
                Files.readString(EXAMPLES.resolve("tickets.toml")).replace("Tickets", "Variant"));
    }

    /** The example's class with other members. */
    private Path component(String members) throws IOException {
        return tickets(
                "(?s)@Doc\\(\"Takes a ticket.*", "public Tickets(Params params) { super(params); }" + members + "}");
    }

    private static List<JsonObject> properties(Weft run) {
        return run.json().getAsJsonArray("properties").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> results(Weft run) {
        return properties(run).stream()
                .map(property -> property.get("result").getAsString())
                .toList();
    }

    @Test
    void aTrueCheckThatIsNotInductiveIsOnlyBounded() throws IOException {
        Weft run = Weft.run("prove", tickets(INVARIANT, ""), "--depth 4 --json");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(results(run)).containsExactly("bounded");
        assertThat(run.json().keySet()).containsExactly("result", "yosys", "properties", "not_tried");
        assertThat(properties(run).get(0).keySet()).containsExactly("part", "name", "result", "source", "cycles");
        assertThat(properties(run).get(0).get("cycles").getAsInt()).isEqualTo(4);
    }

    /** The second check is inductive if the first is assumed, and both are false, but only after 200 cycles. */
    @Test
    void noProofRestsOnAnUnprovedCheck() throws IOException {
        Path design = tickets(INVARIANT, "$0 check(taken.ne(200), \"200\"); check(taken.le(200), \"more\");");
        Weft run = Weft.run("prove", design, "--depth 3 --json");

        assertThat(results(run)).containsExactly("proved", "proved", "bounded", "bounded");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aFalseCheckComesWithItsShortestWaveform() throws IOException {
        Path out = folder.resolve("wave forms");
        Weft run = Weft.run("prove", tickets(INVARIANT, "$0 check(called.ne(3), \"three\");"), "--json -o", out);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(results(run)).containsExactly("proved", "proved", "failed");
        JsonObject counterexample = properties(run).get(2).getAsJsonObject("counterexample");
        // One cycle to take the first ticket, and three to call.
        assertThat(counterexample.get("cycle").getAsInt()).isEqualTo(4);
        Path waveform = Path.of(counterexample.get("waveform").getAsString());
        assertThat(waveform).hasParent(out);
        String vcd = Files.readString(waveform);
        String called = vcd.replaceFirst("(?s).*\\$var \\w+ 8 (\\S+) called_q .*", "$1");
        assertThat(vcd).contains("waiting_o", "checkFails");
        assertThat(vcd.substring(0, vcd.indexOf("#40\n"))).doesNotContainPattern("b0*11 " + called + "\n");
        assertThat(vcd.substring(vcd.indexOf("#40\n"))).containsPattern("b0*11 " + called + "\n");
    }

    @Test
    void nothingToProveIsNoSuccess() throws IOException {
        Weft.run("prove", tickets("check\\(", "assume(")).refused(2, "has nothing to prove");
    }

    @Test
    void assumptionsThatContradictEachOtherProveNothing() throws IOException {
        Weft.run("prove", tickets(INVARIANT, "$0 assume(call, \"no call\");"))
                .refused(2, "no inputs keep the assumptions");
    }

    /** No two numbers have this prime as their product, but the solver cannot tell in a second. */
    @Test
    void assumptionsThatNoRunIsKnownToKeepProveNothing() throws IOException {
        Path design = component("""
                public final UInt a = input(UInt.bits(31));
                public final UInt b = input(UInt.bits(31));
                public final UInt product = output(UInt.bits(62));
                @Override protected void build() {
                    product.set(a.extend(62).times(b.extend(62)));
                    assume(product.eq((1L << 61) - 1), "no factors");
                    check(product.any(), "zero");
                }
                """);
        Weft run = Weft.run("prove", design, "--depth 1 --timeout 1 --json");

        assertThat(results(run)).containsExactly("bounded");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aStreamIsTakenToHoldUntilItIsReady() throws IOException {
        Path design = component("""
                public final weft.hdl.ReadyValid<UInt> in = input(weft.hdl.ReadyValid.of(UInt.bits(8)));
                public final Bool take = input(Bool.TYPE);
                private final Bool stalled = reg(Bool.TYPE, false);
                private final UInt offered = reg(UInt.bits(8), 0);
                @Override protected void build() {
                    in.ready().set(take);
                    stalled.setNext(in.valid().and(take.not()));
                    offered.setNext(in.data());
                    when(stalled, () -> check(in.valid().and(in.data().eq(offered)), "it changed"));
                }
                """);

        assertThat(results(Weft.run("prove", design, "--json").succeeded())).containsExactly("proved");
    }

    @Test
    void editedVerilogIsProvedAsItIs() throws IOException {
        Path design = EXAMPLES.resolve("tickets.toml");
        Path rtl = folder.resolve("rtl");
        Path top = rtl.resolve(
                Weft.json("generate", design, "--cycles 1 -o", rtl).get("top").getAsString() + ".v");
        Files.writeString(top, Files.readString(top).replace("called_q + ", "called_q - "));

        Weft run = Weft.run("prove", design, "--depth 3 --rtl", rtl, "-o", folder.resolve("out"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("failed +never \"the count is off\" \\(Tickets.java:\\d+\\)\n +in cycle 2,");
    }

    @Test
    void assumptionsThatContradictARomProveNothing() throws IOException {
        Path design = component("""
                public final UInt a = input(UInt.bits(1));
                public final UInt x = input(UInt.bits(3));
                private final weft.hdl.Rom<UInt> table =
                        rom(UInt.bits(2), java.util.List.of(UInt.constant(1, 2), UInt.constant(2, 2)));
                @Override protected void build() {
                    assume(table.read(a).eq(0), "not zero");
                    check(x.ne(7), "seven");
                }
                """);

        Weft.run("prove", design).refused(2, "no inputs keep the assumptions");
    }

    @Test
    void aValidThatShunsReadyFailsBothCommands() throws IOException {
        Path design = component("""
                public final Bool x = input(Bool.TYPE);
                public final weft.hdl.ReadyValid<UInt> out = output(weft.hdl.ReadyValid.of(UInt.bits(8)));
                @Override protected void build() {
                    out.valid().set(x.and(out.ready().not()));
                    out.data().set(5);
                }
                """);

        Weft proof = Weft.run("prove", design, "--depth 2 --json -o", folder.resolve("proof"));
        assertThat(proof.exit()).isEqualTo(1);
        assertThat(results(proof)).containsExactly("failed", "proved", "failed");

        Weft.run("cosim", design, "--simulator icarus -o", folder.resolve("cosim"))
                .refused(1, "an output stream broke the handshake", "out_valid_o", "twin.vcd");
        Weft.run("generate", design, "-o", folder.resolve("rtl")).succeeded();
    }

    /** The folder is the first release's, so its checks must also still count as the design's. */
    @Test
    void aNetworksFolderIsProvedUnlessAChipHasAnotherClock() throws IOException {
        Path stored = Weft.ROOT.resolve("testbench/src/test/resources/weft/stored/0.1.0");
        try (Stream<Path> files = Files.list(stored.resolve("generated-mesh"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.writeString(folder.resolve(file.getFileName()), Files.readString(file) + "\n");
            }
        }
        Path design = stored.resolve("mesh.toml");
        assertThat(Weft.run("prove", design, "--rtl", folder).succeeded().out())
                .contains("Only the chips' modules are proved");

        Path top = folder.resolve("mesh_2.v");
        Files.writeString(top, Files.readString(top).replaceFirst("\\(clk_i\\)", "(clk_i && !rst_i)"));
        Weft.run("prove", design, "--rtl", folder).refused(2, "every register of u_node_0 in mesh_2 is clocked by");
    }
}
