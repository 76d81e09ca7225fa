package weft.export;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.select;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.circuits.Linters;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.eda.Job;
import weft.eda.Tool;
import weft.formal.Bench;
import weft.formal.Finding;
import weft.formal.Prover;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.verilog.Verilog;
import weft.verilog.text.Naming;

/** Constant tables are {@code case} statements, and mean what the twin computes. */
class CaseTableTest {
    record None() {}

    static final class Lookups extends Component<None> {
        final UInt index = input(UInt.bits(4));
        final UInt code = input(UInt.bits(7));
        final UInt square = output(UInt.bits(8));
        final UInt otherSquare = output(UInt.bits(8));
        final UInt kind = output(UInt.bits(2));
        final UInt port = output(UInt.bits(4));
        final UInt decoded = output(UInt.bits(4));
        final UInt copied = output(UInt.bits(4));

        Lookups() {
            super(new None());
        }

        @Override
        protected void build() {
            List<UInt> squares = listOf(13, at -> UInt.constant((long) at * at, 8));
            square.set(select(index, squares));
            otherSquare.set(select(code.truncate(4), squares));
            UInt move = UInt.constant(0b11_0000, 6);
            for (int bit : range(3)) {
                move = mux(code.bit(bit), UInt.constant(0b01_0001 + 5L * bit, 6), move);
            }
            move = move.named("move");
            kind.set(move.slice(5, 4));
            port.set(move.slice(3, 0));
            UInt rest = index;
            for (int key : range(4)) {
                rest = mux(code.eq(20L * key), UInt.constant(key + 1, 4), rest);
            }
            decoded.set(rest);
            copied.set(select(code.truncate(2), List.of(index, index.not(), decoded, port)));
            check(select(index, listOf(16, at -> UInt.constant(at % 5, 3))).ne(7), "seven");
        }
    }

    private final Circuit circuit = Circuit.elaborate(new Lookups());
    private final Verilog verilog = Verilog.of(circuit);

    @Test
    void constantsAreRowsWithTheirFieldsApartAndSignalsAreMultiplexed() {
        assertThat(verilog.files().get("lookups.v"))
                .contains(
                        "4'd12: square_table = 8'd144;",
                        "4'd13, 4'd14, 4'd15: square_table = 8'd0;",
                        "assign square_o = square_table(index_i);",
                        "assign other_square_o = square_table(code_i[3:0]);",
                        "3'b01?: move_table = {2'd1, 4'd6};  // if code_i[1]",
                        "3'b000: move_table = {2'd3, 4'd0};",
                        "7'd60: decoded_table = 4'd4;",
                        "default: decoded_table = index_entry;",
                        "(code_i[1:0] == 2'd1) ? ~index_i :");
    }

    @Test
    @Tag("tools")
    void everyToolAcceptsThem() {
        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.icarus(verilog)).isEmpty();
        assertThat(Linters.yosys(verilog)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Simulator.class)
    @Tag("tools")
    void theyMatchTheTwin(Simulator simulator) {
        Cosim.of(circuit).withSimulator(simulator).withCycles(2000).run().assertMatch();
    }

    /** An {@code always @*} block would wait for its inputs to change, and a plain default would hide the X. */
    @Test
    @Tag("tools")
    void aConstantIndexIsLookedUpAtOnceAndAnUnknownOneGivesX(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("lookups.v"), verilog.files().get("lookups.v"));
        Files.writeString(folder.resolve("probe.v"), """
                module Probe;
                  wire [7:0] known, unknown;
                  wire [3:0] port;
                  lookups tied (.index_i(4'd3), .code_i(7'd0), .square_o(known));
                  lookups open (.index_i(4'bx), .code_i(7'bx), .square_o(unknown), .port_o(port));
                  initial #1 $display("%0d %b %b", known, unknown, port);
                endmodule
                """);
        Job job = new Job(folder, Duration.ofMinutes(1));
        job.succeed(Tool.IVERILOG, List.of("-g2005", "-o", "probe.vvp", "probe.v", "lookups.v"));

        assertThat(job.succeed(Tool.VVP, List.of("probe.vvp"))).contains("9 xxxxxxxx xxxx");
    }

    /** The check reads a table, and an audit compares its logic cell by cell. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("tools")
    void anEditedFolderIsProvedInEitherForm(boolean firstRelease) {
        Bench usual = Bench.of(circuit);
        Bench bench = firstRelease ? usual.around(usual.verilog().under(Naming.FIRST_RELEASE)) : usual;
        String text = bench.verilog().files().get("lookups.v");
        assertThat(text.contains("endcase")).isNotEqualTo(firstRelease);

        try (Prover prover =
                new Prover(bench, Map.of("lookups.v", text.replace("8'd144", "8'd145")), Duration.ofMinutes(5))) {
            assertThat(prover.run(2, stage -> {})).singleElement().returns(Finding.Result.PROVED, Finding::result);
        }
    }
}
