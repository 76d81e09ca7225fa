package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Design files with a {@code [component]}. */
class ComponentFileTest {
    private static final String SOURCE = """
            package mine;
            import java.util.List;
            import weft.hdl.*;
            public final class Scale extends Component<Scale.Params> {
                enum Rounding { DOWN, TO_EVEN }
                record Limit(int most) {}
                record Params(Type<UInt> word, List<Integer> factors, Rounding rounding, Limit upperLimit) {}
                public final UInt in = input(params.word());
                public final UInt out = output(params.word());
                Scale(Params params) { super(params); }
                @Override protected void build() {
                    assume(in.le(params.upperLimit().most()), "in is too large");
                    out.set(in.times(params.factors().get(1)));
                }
            }
            """;

    private static final String FAILING = SOURCE.replace("assume(", "check(");
    private static final String IMPOSSIBLE =
            SOURCE.replace("in.le(", "in.not().eq(in).and(in.any()).asUInt().extend(8).gt(");

    @TempDir
    Path folder;

    private Path design(String source) throws IOException {
        Files.writeString(folder.resolve("Scale.java"), source);
        return Files.writeString(folder.resolve("scale.toml"), """
                [component]
                class = "Scale.java"
                [component.params]
                word = "u32"
                factors = [2, 3]
                rounding = "to-even"
                upper_limit = { most = 5 }
                """);
    }

    @Test
    void aSourceFileIsCompiledAndItsAssumptionsAreKept() throws IOException {
        Path out = folder.resolve("out");
        String top = Weft.json("generate", design("\uFEFF" + SOURCE), "--set component.params.factors=[2,7] -o", out)
                .get("top")
                .getAsString();
        assertThat(Files.readString(out.resolve(top + ".v")))
                .contains("assign out_o = in_i * 32'd7;", "rounding        = TO_EVEN");
        Set<Long> inputs = Files.readAllLines(out.resolve("tb/inputs.hex")).stream()
                .filter(line -> line.startsWith("0"))
                .map(line -> Long.parseLong(line.substring(1, 9), 16))
                .collect(Collectors.toSet());
        assertThat(inputs).containsExactlyInAnyOrder(0L, 1L, 2L, 3L, 4L, 5L);
    }

    @Test
    void aClassIsFoundByName() throws IOException {
        Path design = Files.writeString(
                folder.resolve("fifo.toml"),
                "[component]\nclass = 'weft.parts.Fifo'\nparams = { entry = 'u8', depth = 4 }");
        assertThat(Weft.json("generate", design, "-o", folder).get("top").getAsString())
                .isEqualTo("fifo_u8_depth4");
        Weft.run("generate", design, "--set component.params.depth=0 -o", folder)
                .refused(2, "depth must be at least 1");
        Weft.run("generate", design, "--set component.params.dept=3 -o", folder)
                .refused(2, "is no parameter. Params has entry, depth.");
        Weft.run("generate", design, "--set component.class=Nope -o", folder).refused(2, "not on the class path");
        Weft.run("generate", design, "--set component.class=weft.hdl.Bool -o", folder)
                .refused(2, "extends weft.hdl.Component");
        Weft.run("describe", design).refused(2, "this command needs a [network]");
    }

    @Test
    void theUsersMistakesGetTheUsersLine() throws IOException {
        Path out = folder.resolve("out");
        Weft.run("generate", design(SOURCE.replace("in.times(", "in.extend(33).times(")), "-o", out)
                .refused(2, "Scale.java:13: set needs equal widths");
        Weft.run("generate", design(SOURCE.replace("get(1)", "get(2)")), "-o", out)
                .refused(2, "IndexOutOfBounds", "at Scale.java:13");
        Weft.run("generate", design(SOURCE.replace("out.set", "owt.set")), "-o", out)
                .refused(2, "does not compile", folder.resolve("Scale.java") + ":13");
        assertThat(out).doesNotExist();
    }

    @Test
    void theVerilogIsWrittenEvenIfRandomInputsBreakACheck() throws IOException {
        Path out = folder.resolve("out");

        assertThat(Weft.run("generate", design(FAILING), "-o", out).succeeded().err())
                .contains("the testbench ends in cycle", "in is too large", "Scale.java:12");
        assertThat(Files.readAllLines(out.resolve("tb/inputs.hex")))
                .last()
                .asString()
                .as("a reset")
                .startsWith("1");
        assertThat(Weft.run("generate", design(IMPOSSIBLE), "-o", out)
                        .succeeded()
                        .err())
                .contains("ends in cycle 1");
    }

    @Test
    @Tag("tools")
    void aFailedCheckLeavesAWaveformAndAnObject() throws IOException {
        Path out = folder.resolve("out");
        Weft run = Weft.run("cosim", design(FAILING), "--json -o", out);

        assertThat(run.exit()).isOne();
        assertThat(run.json().get("error").getAsString())
                .contains("Scale.java:12: check failed in cycle", "The inputs were random");
        assertThat(out.resolve("twin.vcd")).content().contains("in_i", "#5\n");
        Weft.run("cosim", design(IMPOSSIBLE)).refused(2, "found no inputs");
    }

    @Test
    void aSourceIsNoDesignFile() throws IOException {
        Weft.run("generate", design(SOURCE).resolveSibling("Scale.java"), "-o", folder.resolve("out"))
                .refused(2, "class = \"Scale.java\"");
    }
}
