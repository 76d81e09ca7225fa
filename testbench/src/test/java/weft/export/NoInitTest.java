package weft.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.cli.Weft;
import weft.eda.Job;

/** The generated testbench, on Verilog without initial values. Icarus starts it from X, and Verilator at random. */
class NoInitTest {
    private static final String MESH = "mesh --set network.shape=3 router.vcs=2 --cycles 100";

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            icarus    | torus --set network.shape=3 router.virtual_networks=2 router.vcs=2 network.ram=block
            icarus    | tofu --unit chip --set router.vcs=2
            icarus    | switch2 --set network.nodes=8 switch.routes=oblivious switch.selection=lru-destination
            icarus    | switch2 --unit chip --set network.nodes=16 switch.selection=random
            icarus    | srq --set network.shape=2 router.vcs=2
            icarus    | srq --unit nic --set nic.flow_control=rnr
            icarus    | srq --unit nic --set nic.flow_control=software
            icarus    | srq --unit nic --set nic.flow_control=eager nic.barrier=true
            icarus    | switch2 --unit nic --set nic.flow_control=credits nic.barrier=true
            icarus    | switch2 --unit nic --set nic.flow_control=eager
            icarus    | hx8k --unit prototype
            icarus    | switch2 --unit chip --set network.nodes=16 switch.selection=lru-destination
            verilator | mesh --set network.shape=3 router.vcs=2
            """)
    @Tag("campaign")
    void everyChipPasses(String simulator, String design) {
        Weft.run("generate", design, "--cycles 100 -o", folder).succeeded();
        Job.Ending ending = run(simulator);
        assertThat(ending.log()).contains("PASS").doesNotContain("unknown");
        assertThat(ending.status()).isZero();
    }

    @Test
    @Tag("tools")
    void aNetworkPassesUntilARegisterLosesItsReset() throws IOException {
        Weft.run("generate", MESH, "-o", folder).succeeded();
        assertThat(run("icarus").log()).contains("PASS").doesNotContain("unknown");

        edit("injector.v", "sent_q <= 1'b0;", "");
        edit("injector.v", "mid_packet_0_q <= 1'b0;", "");
        Job.Ending ending = run("icarus");
        assertThat(ending.log()).contains("FAIL: in cycle");
        assertThat(ending.status()).isOne();
    }

    @Test
    @Tag("tools")
    void wrongDataFailsWhileItIsValid() throws IOException {
        Weft.run("generate", MESH, "-o", folder).succeeded();
        edit("injector.v", "assign link_flit_payload_o = ", "assign link_flit_payload_o = ~");
        assertThat(run("icarus").log()).containsPattern("FAIL: in cycle \\d+, \\w+(payload|tdata) differs");
    }

    @Test
    @Tag("tools")
    void aComponentMayShowOnlyStateWithoutAResetAsUnknown() throws IOException {
        Files.writeString(folder.resolve("Table.java"), """
                import weft.hdl.*;
                public final class Table extends Component<Table.Params> {
                    public record Params() {}
                    final UInt address = input(UInt.bits(8));
                    final UInt word = output(UInt.bits(8));
                    final UInt age = output(UInt.bits(8));
                    private final UInt count = reg(UInt.bits(8), 5);
                    private final Memory<UInt> words = memory(UInt.bits(8), 256);
                    public Table(Params params) { super(params); }
                    @Override protected void build() {
                        count.setNext(count.plus(1));
                        words.write(address, address);
                        word.set(words.read(address));
                        age.set(count);
                    }
                }
                """);
        Path design = Files.writeString(folder.resolve("table.toml"), "[component]\nclass = \"Table.java\"\n");
        folder = folder.resolve("out");
        Weft.run("generate", design, "-o", folder).succeeded();
        assertThat(run("icarus").log()).contains("PASS").containsPattern("\\d+ bits were unknown, .* not compared");

        edit("table_.v", "count_q <= 8'd5;", "");
        assertThat(run("icarus").log()).containsPattern("FAIL: in cycle \\d+, age_o differs");
    }

    private Job.Ending run(String simulator) {
        return new Job(folder, Duration.ofMinutes(10))
                .run(Path.of("/bin/sh"), List.of("run-testbench.sh", simulator, "-DWEFT_NO_INIT"));
    }

    private void edit(String module, String from, String to) throws IOException {
        Path file = folder.resolve(folder.toFile().list((parent, name) -> name.startsWith(module))[0]);
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }
}
