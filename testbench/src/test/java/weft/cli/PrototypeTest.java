package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.design.Designs;
import weft.drive.SerialPort;
import weft.fabric.prototype.Prototype;
import weft.sim.Simulation;
import weft.twin.Twin;

/** The prototype's twin, as a user meets it on the UART. */
class PrototypeTest {
    private static final Pattern ANSWER =
            Pattern.compile("[a-z]+, load \\d+%, \\d+ cycles: sent (\\d+), received (\\d+),"
                    + " errors (\\d+), latency (\\d+\\.\\d\\d), max (\\d+)\r\n");

    private record Answer(int sent, int received, int errors, double latency, int max) {}

    private static List<Answer> answers(String arguments) {
        String text = Weft.run("uart", arguments).succeeded().out();
        assertThat(text).matches("(" + ANSWER + ")+");
        return ANSWER.matcher(text)
                .results()
                .map(line -> new Answer(
                        Integer.parseInt(line.group(1)),
                        Integer.parseInt(line.group(2)),
                        Integer.parseInt(line.group(3)),
                        Double.parseDouble(line.group(4)),
                        Integer.parseInt(line.group(5))))
                .toList();
    }

    /** What the built-in prototype says to a host. Its UART has 48 cycles a bit. */
    private static String heard(int hostBitCycles, Consumer<SerialPort> host) {
        Prototype prototype = Designs.keyed("hx8k", List.of("prototype.baud=250000"))
                .prototype()
                .build(1);
        try (Simulation simulation = Simulation.start(prototype, Twin.engine())) {
            SerialPort port = new SerialPort(simulation, prototype, hostBitCycles);
            host.accept(port);
            return port.heard();
        }
    }

    @Test
    void agreesWithTheRoutersFormulaAndWithAStudy() {
        List<Answer> runs = answers("hx8k bitcomp,1,5000 uniform,30,100000 hotspot,100,10000 uniform,0,50");
        JsonObject study = Weft.json("simulate hx8k --cycles 100000");

        // Two hops of three cycles, four flits, and three cycles more; seldom does a packet wait.
        assertThat(runs.get(0).latency()).isBetween(13.0, 13.05);
        // Three standard deviations are 500 packets.
        assertThat(runs.get(1).sent()).isCloseTo(4 * 100_000 * 30 / 100 / 4, within(500));
        assertThat(runs.get(1).latency())
                .isBetween(
                        study.getAsJsonObject("network_latency").get("mean").getAsDouble() - 0.1,
                        study.getAsJsonObject("latency").get("mean").getAsDouble() + 0.1);
        // The hot spot takes a flit in each cycle, and the buffers hold a few packets more.
        assertThat(runs.get(2).sent()).isBetween(2490, 2520);
        assertThat(runs.get(3)).isEqualTo(new Answer(0, 0, 0, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hx8k --set network.shape=1",
                "hx8k --set network.topology=torus network.shape=3 router.vcs=2 router.virtual_networks=3 router.flit_bits=70 traffic.packet_flits=1",
                "hx8k --set network.shape=3x2 network.failed_nodes=[1] router.switching=cut-through traffic.packet_flits=3 traffic.hotspots=[3,5,1]",
                "tofu --set network.shape=1x1x1 network.failed_nodes=[4,5,6,7,8,9,10,11] network.failed_links=[[0,1]] router.vcs=2 router.flit_bits=16",
                "switch2 --set network.nodes=8 switch.routes=oblivious switch.selection=random switch.central_buffer_flits=64"
            })
    void everyKindOfNetworkDeliversAllItsPackets(String design) {
        assertThat(answers(design + " uniform,100,300 hotspot,60,300 randperm,20,300"))
                .hasSize(3)
                .allSatisfy(run -> {
                    assertThat(run.sent()).isPositive().isEqualTo(run.received());
                    assertThat(run.errors()).isZero();
                });
    }

    @Test
    void theManualShowsTodaysAnswers() throws IOException {
        String command = "uart hx8k uniform,30,10000 hotspot,100,5000";
        assertThat(Files.readString(Weft.ROOT.resolve("docs/fpga.md")))
                .contains(command, Weft.run(command).succeeded().out().indent(4));
    }

    @Test
    void aWrongLineGetsHelpAndSpoilsNothing() {
        List<String> wrong = List.of(
                "uni,5,5",
                "uniforms,5,5",
                "uniformuniformxxuniform,5,5",
                "bitcomp,5,5",
                "uniform",
                "uniform,5",
                "uniform,101,5",
                "uniform,261,5",
                "uniform,0.3,5",
                "uniform,5,0",
                "uniform,5,10000000",
                "uniform,5,16777217",
                "uniform,5,5,5",
                "ünïform,5,5");
        String line = "uart hx8k --set network.shape=3 ";
        assertThat(Weft.run(line + String.join(" ", wrong) + " ,, ,uniform,,050,90,")
                        .out())
                .isEqualTo("? send uniform|tornado|neighbor|randperm|hotspot 0-100 1-9999999\r\n".repeat(wrong.size())
                        + Weft.run(line + "uniform,50,90").out());
    }

    @Test
    void theBytesDependOnTheLinesAloneAndNotOnTheHostsTiming() {
        String expected = Weft.run("uart hx8k uniform,90,300 hotspot,50,200").out();
        for (int hostBitCycles : List.of(47, 49)) {
            assertThat(heard(hostBitCycles, port -> {
                        port.hold(false, 5);
                        port.hold(true, 1000);
                        port.hold(false, 1000);
                        port.hold(true, 777);
                        port.ask("uniform 90 300\r");
                        port.hold(true, 100 * hostBitCycles);
                        port.ask("hotspot 50 200");
                    }))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            srq                                  | traffic generators take the place of NICs
            tofu                                 | has 96 nodes, but a prototype has at most 64
            hx8k --set router.flit_bits=15       | router.flit_bits must be at least 16
            hx8k --set traffic.packet_flits=1    | must be at least 32, to leave bits to check
            hx8k --set traffic.packet_flits=257  | must be at most 256
            hx8k --set prototype.baud=4000000    | at least 4 cycles
            hx8k --set prototype.clock_mhz=12.5  | give it 12.50
            hx8k --set prototype.baud=fast       | must be a whole number
            hx8k uniform 30                      | put it in quotes
            """)
    void refusesWhatCannotBeAPrototype(String design, String cause) {
        Weft.run("uart", design, "uniform,1,1").refused(2, cause);
    }
}
