package weft.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.endpoint.AxiLite;
import weft.chip.endpoint.LitePorts;
import weft.chip.endpoint.StreamPorts;
import weft.cli.Weft;
import weft.design.Designs;
import weft.drive.system.EndpointExercise;
import weft.drive.system.Fpga;
import weft.drive.system.Rack;
import weft.eda.Job;
import weft.eda.Tool;
import weft.fabric.system.Subsystem;
import weft.fabric.system.SystemPlan;
import weft.hdl.AxiStream;
import weft.hdl.Circuit;
import weft.netlist.Enables;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Graphs;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.routing.RouteSurvey;
import weft.sim.Simulation;
import weft.twin.Twin;

class EndpointTest {
    private static final String SQUARE = "mesh --set network.shape=2x2 router.vcs=1 ";

    @TempDir
    Path folder;

    private static SystemPlan plan(String name, String overrides) {
        return Designs.network(name, List.of(overrides.split(" "))).system();
    }

    private static StreamPorts streamsOf(Subsystem top, int node) {
        return (StreamPorts) top.portsOfNode(node).orElseThrow().ports().get(0);
    }

    private static LitePorts liteOf(Subsystem top, int node) {
        return (LitePorts) top.portsOfNode(node).orElseThrow().ports().get(0);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            srq     | endpoint.data_bytes=4                                     | either an [endpoint] or a [nic]
            switch2 | endpoint.data_bytes=4                                     | switch.routes must be fixed, but is adaptive
            switch2 | endpoint.protocol=axi-lite                                | which routers have and switches do not
            torus   | endpoint.data_bytes=4 router.routing=adaptive             | to stay in order, but adaptive routing
            mesh    | endpoint.data_bytes=4 router.switching=cut-through        | must be wormhole
            mesh    | endpoint.data_bytes=0                                     | endpoint.data_bytes must be a whole number from 1
            mesh    | endpoint.data_bytes=512 router.flit_bits=4096             | a flit would have 4608 bits
            mesh    | endpoint.protocol=axi4                                    | one of axi-stream, axi-lite
            mesh    | endpoint.address_bits=16                                  | does not apply to the protocol axi-stream
            mesh    | endpoint.protocol=axi-lite endpoint.user_bits=1           | does not apply to the protocol axi-lite
            mesh    | endpoint.protocol=axi-lite endpoint.data_bytes=2          | must be 4 or 8
            mesh    | endpoint.protocol=axi-lite router.injectors=2             | must be 1
            mesh    | endpoint.protocol=axi-lite router.vcs=17                  | at most 16, since axi-lite has 2 virtual networks
            mesh    | endpoint.protocol=axi-lite endpoint.address_bits=5        | cannot be shared out among 64 nodes
            mesh    | endpoint.protocol=axi-lite endpoint.initiators=[64]       | from 0 to 63
            mesh    | endpoint.protocol=axi-lite endpoint.map=[[1,0,16]]        | each with a node, a base and a size
            mesh    | endpoint.protocol=axi-lite endpoint.map=[{node=1,base=0,size=0}] | the size of a region of endpoint.map must be
            mesh    | endpoint.protocol=axi-lite endpoint.map=[{node=1,base=0xffffffff,size=2}] | beyond the 32 bits
            mesh    | endpoint.protocol=axi-lite endpoint.map=[{node=1,base=0,size=17},{node=2,base=16,size=1}] | overlap: 0x0 to 0x10 at node 1, and 0x10 to 0x10 at node 2
            mesh    | link.error_rate=0.5                                       | from 1e-9 to 0.1
            mesh    | link.error_rate=0.1 link.word_bits=8                      | of the frames would be lost
            """)
    void aDesignThatCannotHaveThemIsRefusedWithTheCause(String design, String overrides, String cause) {
        Weft.run("describe", design, "--set", overrides).refused(2, cause);
    }

    @Test
    void generateWarnsOfTdataThatIsNotWholeBytesUnlessThereIsAnEndpoint() {
        String odd = "generate " + SQUARE + "router.flit_bits=12 ";
        assertThat(Weft.in(folder, odd + "-o @bare").succeeded().err()).contains("TDATA has 12 bits");
        assertThat(Weft.in(folder, odd + "endpoint.data_bytes=3 -o @wrapped")
                        .succeeded()
                        .err())
                .isEmpty();
        assertThat(Weft.in(folder, "generate " + SQUARE + "-o @whole")
                        .succeeded()
                        .err())
                .isEmpty();
    }

    @Test
    void aRegionThatTheFaultsCutOffIsNamed() {
        assertThat(Weft.run("describe", Weft.ROOT.resolve("docs/examples/soc.toml"), "--set network.failed_nodes=[3]")
                        .succeeded()
                        .err())
                .contains(
                        "no path to 0x0 to 0xffff at node 2 from node 1, nor to 0x40000000 to 0x40000fff at node 3 from node 0");
    }

    @Test
    void aStudySaysThatItLeavesTheEndpointsOut() {
        assertThat(List.of("simulate", "predict"))
                .allSatisfy(command -> assertThat(
                                Weft.run(command, SQUARE + "endpoint.own_clock=true traffic.pattern=all-to-all")
                                        .succeeded()
                                        .err())
                        .containsOnlyOnce("leave out the cycles of the [endpoint]"));
    }

    /** The router alone takes 3 H + F + 3 cycles for F flits over H hops. A register on each side adds two cycles. */
    @ParameterizedTest(name = "{0} bytes")
    @CsvSource({"8, 40, 0", "16, 80, 0", "2, 10, 30"})
    void aLonePacketTakesTwoCyclesMoreThanItsFlits(int dataBytes, int flits, int moreBeatsThanFlits) {
        Subsystem top = new Subsystem(plan("mesh", "network.shape=2 endpoint.data_bytes=" + dataBytes), 0);
        AxiStream<StreamPorts.Sent> in = streamsOf(top, 0).inject().get(0);
        AxiStream<StreamPorts.Received> out = streamsOf(top, 1).eject().get(0);
        try (Simulation sim = Simulation.start(top, Twin.engine())) {
            sim.poke(in.beat().dest(), 1);
            sim.poke(out.ready(), true);
            for (int taken = 0;
                    !(sim.peek(out.valid()) && sim.peek(out.beat().last())) && sim.cycle() < 200;
                    sim.step()) {
                sim.poke(in.valid(), taken < 40);
                sim.poke(in.beat().last(), taken == 39);
                taken += sim.peek(in.ready()) ? 1 : 0;
            }
            // Where four beats share a flit, the first of them also waits for the other three.
            int gathering = moreBeatsThanFlits > 0 ? 3 : 0;
            assertThat(sim.cycle()).isEqualTo(3 + flits + 3 + 2 + moreBeatsThanFlits + gathering);
        }
    }

    /** The target here takes a request at once, and answers in the next cycle. */
    @ParameterizedTest(name = "{0} hops, own clock {1}")
    @CsvSource({"1, false, 20", "2, false, 26", "1, true, 36"})
    void aReadTakesTheCyclesThatTheManualStates(int hops, boolean ownClock, int cycles) {
        Subsystem top = new Subsystem(
                plan(
                        "mesh",
                        "network.shape=3 network.clock_mhz=100 endpoint.protocol=axi-lite endpoint.own_clock="
                                + ownClock),
                0);
        AxiLite cpu = liteOf(top, 0).initiator().orElseThrow();
        AxiLite ram = liteOf(top, hops).target().orElseThrow();
        try (Simulation sim = Simulation.start(top, Twin.engine())) {
            sim.step(20);
            sim.poke(cpu.ar().data().addr(), (long) hops << 30);
            sim.poke(ram.ar().ready(), true);
            sim.poke(ram.r().data().data(), 77);
            while (!sim.peek(cpu.r().valid()) && sim.cycle() < 200) {
                sim.poke(cpu.ar().valid(), sim.cycle() == 20);
                boolean asked = sim.peek(ram.ar().valid());
                sim.step();
                sim.poke(ram.r().valid(), asked);
            }
            assertThat(sim.peek(cpu.r().data().data())).isEqualTo(77);
            assertThat(sim.cycle() - 20).isEqualTo(cycles);
        }
    }

    /** Without its table, an endpoint would send packets into the failed links, where they would stay. */
    @ParameterizedTest
    @ValueSource(strings = {"axi-stream", "axi-lite"})
    @Tag("slow")
    void onTofuAnEndpointGoesRoundFaultsByItself(String protocol) {
        SystemPlan plan = plan(
                "tofu",
                "network.shape=2x1x1 router.vcs=2 network.failed_links=[[0,1],[2,3]] network.failed_nodes=[9] endpoint.protocol="
                        + protocol);
        assertThat(RouteSurvey.of(plan.routes()).detoured()).isGreaterThan(20);
        SplittableRandom random = new SplittableRandom(1);
        Rack rack = new Rack(plan, List.of(new Fpga(plan, 0)), fpga -> (tick, model) -> {}, 0, random);
        assertThat(new EndpointExercise(rack, random).run(2000)).isGreaterThan(1000);
    }

    /** The central buffers are small, so that packets change between the crossbar and the buffer all the time. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "switch.central_buffer_flits=32",
                "switch.central_buffer_flits=64 switch.chunk_flits=2 network.failed_links=[[0,4]]"
            })
    @Tag("slow")
    void onSwitchesFixedRoutesKeepAPairsPacketsInOrder(String keys) {
        SystemPlan plan = plan("switch2", "network.nodes=16 switch.routes=fixed endpoint.data_bytes=16 " + keys);
        SplittableRandom random = new SplittableRandom(1);
        Rack rack = new Rack(plan, List.of(new Fpga(plan, 0)), fpga -> (tick, model) -> {}, 0, random);
        assertThat(new EndpointExercise(rack, random).run(6000)).isGreaterThan(3000);
    }

    /** AXI forbids a path from any input of a port to any output within a cycle. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "endpoint.data_bytes=2 endpoint.timeout=5",
                "endpoint.data_bytes=20 endpoint.own_clock=true",
                "endpoint.protocol=axi-lite endpoint.timeout=5",
                "endpoint.protocol=axi-lite endpoint.own_clock=true"
            })
    void noInputOfATopReachesAnOutputWithinACycle(String keys) {
        Netlist netlist = Circuit.elaborate(new Subsystem(plan("mesh", "network.shape=2 " + keys), 0))
                .netlist();
        Flat flat = Flat.of(Enables.of(netlist).netlist());
        List<Expr> outputs = netlist.top().signals(Signal.Kind.OUTPUT).stream()
                .map(flat::valueOf)
                .toList();
        Set<Expr> reached = Set.copyOf(Graphs.postOrder(outputs, Expr::operands));
        assertThat(netlist.top().signals(Signal.Kind.INPUT))
                .hasSizeGreaterThan(10)
                .noneMatch(input -> reached.contains(input.leaf()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "endpoint.data_bytes=3 endpoint.user_bits=2 endpoint.own_clock=true endpoint.timeout=12 network.failed_links=[[0,1]]",
                "endpoint.protocol=axi-lite router.flit_bits=24 endpoint.own_clock=true endpoint.timeout=25 endpoint.initiators=[0,3]"
            })
    @Tag("tools")
    void theVerilogIsCleanAndEqualsTheTwinFromAnUnknownStart(String keys) {
        Weft.in(folder, "generate " + SQUARE + keys + " --cycles 500 -o @rtl").succeeded();
        Job job = new Job(folder.resolve("rtl"), Duration.ofMinutes(5));
        assertThat(job.succeed(Tool.VERILATOR, List.of("--lint-only", "-Wall", "-f", "files.f")))
                .doesNotContain("%Warning");
        assertThat(job.run(Path.of("/bin/sh"), List.of("run-testbench.sh", "icarus", "-DWEFT_NO_INIT"))
                        .log())
                .contains("PASS: ");
        assertThat(Weft.in(folder, "cosim " + SQUARE + keys + " --cycles 300 --simulator icarus --rtl @rtl")
                        .succeeded()
                        .out())
                .contains("MATCH");
    }

    @Test
    void anAxiLitePortIsOneBusForVivado() throws IOException {
        Weft.run("generate", Weft.ROOT.resolve("docs/examples/soc.toml"), "-o", folder)
                .succeeded();
        assertThat(Files.readString(folder.resolve("mesh_2x2.v")))
                .contains(
                        "xilinx.com:interface:aximm:1.0 node_0_s_axi AWADDR",
                        "xilinx.com:interface:aximm:1.0 node_3_m_axi RRESP")
                .contains("ASSOCIATED_BUSIF node_0_s_axi:node_1_s_axi:node_2_m_axi:node_3_m_axi")
                .doesNotContain("node_0_m_axi", "node_2_s_axi");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "endpoint.data_bytes=1 endpoint.own_clock=true endpoint.timeout=9",
                "endpoint.protocol=axi-lite endpoint.own_clock=true endpoint.timeout=9 endpoint.initiators=[0] network.failed_links=[[0,1]]"
            })
    @Tag("tools")
    void proveHoldsEveryPortToItsRules(String keys) {
        assertThat(Weft.run("prove", SQUARE + "router.buffer_flits=2 router.flit_bits=16 " + keys)
                        .succeeded()
                        .out())
                .containsPattern("(endpoint|target) +proved +an AXI port offers nothing in the first cycle")
                .containsPattern("(endpoint|target) +proved +an output stream holds its data");
    }

    @ParameterizedTest(name = "{4}")
    @CsvSource(delimiter = '|', textBlock = """
            axi-lite   | initiator_port | assign axi_b_valid_o = writing_answered_q; | assign axi_b_valid_o = !writing_vacant_q; | an AXI4-Lite response comes only after
            axi-lite   | target_port    | assign axi_w_valid_o = offering_data_q;    | assign axi_w_valid_o = offering_data_q & !offering_write_q; | an AXI4-Lite write offers its address and its data together
            axi-stream | skid_buffer    | assign out_valid_o = front_valid_q;        | assign out_valid_o = front_valid_q & spare_empty_q; | an output stream holds valid
            """)
    @Tag("campaign")
    void aPlantedBugFailsItsProof(String protocol, String module, String from, String to, String property)
            throws IOException {
        String design = SQUARE + "router.buffer_flits=2 endpoint.protocol=" + protocol;
        Weft.in(folder, "generate " + design + " -o @rtl").succeeded();
        Path file = folder.resolve("rtl/mesh_2x2_" + module + ".v");
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
        Weft run = Weft.in(folder, "prove " + design + " --rtl @rtl --depth 12 -o @waves");
        assertThat(run.exit()).as(run.err()).isOne();
        assertThat(run.out()).containsPattern("failed +" + property);
    }
}
