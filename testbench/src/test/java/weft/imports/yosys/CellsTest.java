package weft.imports.yosys;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;

/** Every kind of cell that is imported occurs in Verilog that a simulator runs beside the twin. */
@Tag("tools")
class CellsTest {
    private static final Path FOLDER = Weft.ROOT.resolve("testbench/src/test/resources/weft/imports");

    private static JsonObject cosim(String design, String options) {
        return Weft.json("cosim", FOLDER.resolve(design + ".toml"), options);
    }

    @Test
    void theModulesHoldEveryKindOfCell() {
        assertThat(Stream.of("operators", "state")
                        .map(name -> new Frontend(new Sources(List.of(FOLDER.resolve(name + ".v")), List.of()))
                                .elaborate(name, name, Map.of()))
                        .flatMap(module -> module.flat().cells.stream())
                        .map(Cell::type)
                        .collect(toSet()))
                .containsExactlyInAnyOrderElementsOf(Evaluation.KINDS);
    }

    /** Icarus 11 divides wrongly beyond 64 bits, so wider operands are left to Verilator. */
    @ParameterizedTest
    @CsvSource({"7, 4, 9", "9, 12, 5", "40, 33, 64"})
    void operatorsEqualIcarus(int a, int b, int y) {
        JsonObject run = cosim(
                "operators",
                "--simulator icarus --cycles 600 --set component.params={A=" + a + ",B=" + b + ",Y=" + y + "}");
        assertThat(run.keySet()).doesNotContain("unknown_values", "mismatch");
    }

    @Test
    void registersAndMemoriesEqualIcarus() {
        assertThat(cosim("state", "--simulator icarus").keySet()).doesNotContain("unknown_values", "mismatch");
    }

    /** Icarus would spread an x through the multiplication on one of the loops. */
    @Tag("slow")
    @Test
    void falseLoopsEqualVerilator() {
        assertThat(cosim("loops", "--cycles 2000").get("result").getAsString()).isEqualTo("match");
    }

    @Test
    void icarusLeavesAnXUncomparedAndSaysSo() {
        assertThat(cosim("unknowns", "--simulator icarus --cycles 100")
                        .get("unknown_values")
                        .getAsLong())
                .isBetween(200L, 499L);
    }

    @Tag("campaign")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"operators | {}", "operators | {A=70,B=33,Y=66}", "state | {}", "unknowns | {}"})
    void verilatorAgreesInEveryBit(String design, String parameters) {
        assertThat(cosim(design, "--cycles 20000 --set component.params=" + parameters)
                        .keySet())
                .doesNotContain("unknown_values", "mismatch");
    }
}
