package weft.cosim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.switch2.Switch2;
import weft.chip.switch2.SwitchParams;
import weft.circuits.Linters;
import weft.cli.Weft;
import weft.hdl.Circuit;
import weft.verilog.Verilog;

@Tag("tools")
class SwitchCosimTest {

    private static void assertMatches(String arguments) {
        JsonObject result = Weft.json("cosim switch2", arguments);

        assertThat(result.get("result").getAsString()).isEqualTo("match");
        assertThat(result.get("packets_delivered").getAsLong()).isGreaterThan(50);
    }

    @ParameterizedTest
    @EnumSource(SwitchParams.Selection.class)
    void eachSelectionFunctionMatchesOnTheChip(SwitchParams.Selection selection) {
        assertMatches(
                "--unit chip --simulator icarus --cycles 500 --set network.nodes=16 switch.central_buffer_flits=48 switch.flit_bits=16 switch.selection="
                        + selection);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 2})
    void aBufferInSectionsMatchesOnTheChip(int chunkFlits) {
        assertMatches(
                "--unit chip --simulator icarus --cycles 500 --set network.nodes=16 switch.central_buffer_flits=24 switch.flit_bits=16 switch.chunk_flits="
                        + chunkFlits);
    }

    @Test
    @Tag("campaign")
    void aNetworkOf64NodesMatches() {
        assertMatches(
                "--cycles 300 --set switch.routes=oblivious switch.central_buffer_flits=128 switch.flit_bits=16 network.failed_links=[[0,16]]");
    }

    /** The iCE40 has only block RAM, with one write port and one clocked read port. */
    @Test
    void theCentralBufferSynthesizesToBlockRam() {
        Verilog verilog = Verilog.of(Circuit.elaborate(new Switch2(SwitchParams.forNetwork(64, 4))));
        // Four blocks of 256 by 16 bits for each of the 8 banks, and three for the headers.
        assertThat(
                        Linters.yosys(
                                verilog,
                                "synth_ice40 -top banks -run :map_ffram; select -assert-count 35 t:SB_RAM40_4K*; select -assert-none t:$mem*"))
                .isEmpty();
    }
}
