package weft.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.circuits.Linters;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.HardwareException;
import weft.imports.VerilogComponent;
import weft.imports.VerilogModule;
import weft.verilog.Verilog;

/** A user's Verilog keeps its names, and generated modules give way. */
@Tag("tools")
class ImportedNamesTest {
    record None() {}

    record Source(String module, String file) {}

    private static final class Foreign extends VerilogComponent<Source> {
        final Bool in = withName("a", input(Bool.TYPE));
        final Bool out = withName("y", output(Bool.TYPE));

        Foreign(Source source) {
            super(source);
        }

        @Override
        protected VerilogModule module() {
            return VerilogModule.of(params.module(), params.file());
        }
    }

    private static final class Gate extends Component<None> {
        final Bool in = input(Bool.TYPE);
        final Bool out = output(Bool.TYPE);

        Gate() {
            super(new None());
        }

        @Override
        protected void build() {
            out.set(in.not());
        }
    }

    private static final class Row extends Component<None> {
        final Bool in = input(Bool.TYPE);
        final Bool out = output(Bool.TYPE);
        private final Gate own = instance(new Gate());
        private final List<Foreign> others;

        Row(Source first, Source second) {
            super(new None());
            others = List.of(instance(new Foreign(first)), instance(new Foreign(second)));
        }

        @Override
        protected void build() {
            own.in.set(in);
            others.get(0).in.set(own.out);
            others.get(1).in.set(others.get(0).out);
            out.set(others.get(1).out);
        }
    }

    @TempDir
    Path folder;

    private Source source(String module, String file) throws IOException {
        Path path = folder.resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(path, "module " + module + " (input a, output y);\n  assign y = a;\nendmodule\n");
        return new Source(module, path.toString());
    }

    @Test
    void generatedModulesAvoidItsNamesAndOnlyTheyArePrefixed() throws IOException {
        Circuit circuit = Circuit.elaborate(new Row(source("gate", "gate.v"), source("row", "row.v")));
        Verilog verilog = Verilog.of(circuit);

        assertThat(circuit.name()).isEqualTo("row_top");
        assertThat(verilog.files().keySet()).containsExactly("gate_inner.v", "gate.v", "row.v", "row_top.v");
        assertThat(Linters.icarus(verilog)).isEmpty();
        assertThat(verilog.named("lane").files().keySet()).containsExactly("lane_gate.v", "gate.v", "row.v", "lane.v");
        assertThatThrownBy(() -> verilog.named("gate")).hasMessageContaining("a file of your own Verilog");
    }

    @Test
    void twoImportsThatCannotShareAFolderAreRefused() throws IOException {
        Row sameFile = new Row(source("one", "first/part.v"), source("two", "second/part.v"));
        Row sameModule = new Row(source("part", "one.v"), source("part", "two.v"));

        assertThatThrownBy(() -> Circuit.elaborate(sameFile))
                .isInstanceOf(HardwareException.class)
                .hasMessageContaining("two different Verilog files named part.v");
        assertThatThrownBy(() -> Circuit.elaborate(sameModule))
                .isInstanceOf(HardwareException.class)
                .hasMessageContaining("one.v and two.v both declare the Verilog module part");
    }
}
