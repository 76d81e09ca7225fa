package weft.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.circuits.Linters;
import weft.design.Designs;
import weft.design.KeyedDesign;
import weft.verilog.Verilog;

/** The chips' Verilog, as the outside tools see it. */
@Tag("campaign")
class GeneratedVerilogTest {
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            tofu      | CHIP    | network.shape=2x2x2
            k-computer| CHIP    | router.virtual_networks=2 router.vcs=2 router.ordered=true router.switching=cut-through
            torus     | NETWORK | network.shape=3x5 router.vcs=3 router.buffer_flits=5 network.link_latency=3 network.failed_nodes=[4]
            mesh      | NETWORK | network.shape=2x1x3 router.vcs=1 router.buffer_flits=1 router.flit_bits=1
            mesh      | NETWORK | network.shape=1
            ibt       | CHIP    | network.shape=12 network.bypass=[4,6] router.flit_bits=8
            mesh-ibt  | CHIP    | router.flit_bits=8
            metacube  | CHIP    | router.vcs=3 router.flit_bits=8
            metacube  | NETWORK | network.shape=0x1 router.vcs=1
            hypercube | NETWORK | network.nodes=8 router.arbiter=fixed-priority router.flit_bits=200
            srq       | NETWORK | network.shape=2 router.vcs=1 nic.buffers=1 nic.seats=1 nic.buffer_bytes=8 traffic.packet_flits=2
            srq       | NIC     | nic.seats=5 nic.buffers=1000
            srq       | NIC     | nic.flow_control=software router.flit_bits=128
            tofu      | NIC     | nic.flow_control=credits nic.buffers=3 nic.barrier=true
            srq       | NETWORK | network.shape=3 router.injectors=3 nic.flow_control=eager nic.seats=1 nic.barrier=true
            srq       | NIC     | router.routing=adaptive router.vcs=3 nic.flow_control=eager nic.buffers=1
            switch2   | NETWORK | network.nodes=8 switch.central_buffer_flits=0 nic.flow_control=rnr
            switch2   | NIC     | network.nodes=48 nic.flow_control=credits nic.barrier=true network.ram=block
            torus     | CHIP    | network.concentration=2 router.injectors=2 router.routing=valiant router.pipeline=fast
            tofu      | NIC     | nic.flow_control=rnr nic.buffer_bytes=4000
            switch2   | NETWORK | network.nodes=16 switch.routes=oblivious switch.selection=random switch.central_buffer_flits=24 switch.flit_bits=8
            switch2   | CHIP    | network.nodes=48 switch.selection=lru-destination switch.central_buffer_flits=0 switch.flit_bits=8
            random.toml | NETWORK | router.flit_bits=8 network.failed_nodes=[1]
            random.toml | PROTOTYPE | router.flit_bits=16 network.params.spray=true
            hx8k      | PROTOTYPE | network.shape=3 router.virtual_networks=2 router.flit_bits=20 traffic.packet_flits=3
            """)
    void isCleanInEveryTool(String name, Unit unit, String overrides) {
        KeyedDesign keyed =
                Designs.keyed(name.endsWith(".toml") ? Designs.file(name) : name, List.of(overrides.split(" ")));
        Verilog verilog = Target.of(
                        unit == Unit.PROTOTYPE ? keyed.prototype() : keyed.design(), unit, Target.Purpose.WRITING, 1, 1)
                .subject()
                .verilog();
        assertThat(verilog.files().values()).noneMatch(text -> text.contains("lint_off"));
        assertThat(Linters.verilator(verilog)).doesNotContain("%Warning");
        assertThat(Linters.icarus(verilog)).isEmpty();
        assertThat(Linters.yosys(verilog)).isEmpty();
    }
}
