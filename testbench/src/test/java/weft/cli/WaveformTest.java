package weft.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code simulate --vcd} shows of each kind of cell. */
class WaveformTest {
    private static final String SHORT =
            "--set traffic.load=0.5 traffic.packet_flits=1 --warmup 20 --cycles 20 --vcd-cycles 10:39";

    @TempDir
    Path folder;

    /** The value of each variable, by its path below the top, in each cycle. */
    private Map<String, List<String>> waveform(Object... arguments) throws IOException {
        Path file = folder.resolve("run.vcd");
        Weft.run(Stream.concat(Stream.of(arguments), Stream.of(SHORT, "--vcd", file))
                        .toArray())
                .succeeded();
        Deque<String> scopes = new ArrayDeque<>();
        Map<String, String> codes = new HashMap<>();
        Map<String, String> now = new HashMap<>();
        Map<String, List<String>> values = new TreeMap<>();
        for (String line : Files.readAllLines(file)) {
            String[] words = line.split(" ", -1);
            if (line.startsWith("$scope")) {
                scopes.addLast(words[2] + ".");
            } else if (line.startsWith("$upscope")) {
                scopes.removeLast();
            } else if (line.startsWith("$var")) {
                codes.put(scopes.stream().skip(1).collect(joining()) + words[4], words[3]);
            } else if (line.matches("#\\d*5")) {
                codes.forEach((path, code) ->
                        values.computeIfAbsent(path, key -> new ArrayList<>()).add(now.get(code)));
            } else if (line.startsWith("b")) {
                now.put(words[1], words[0].substring(1));
            } else if (line.matches("[01].+")) {
                now.put(line.substring(1), line.substring(0, 1));
            }
        }
        return values;
    }

    private static List<String> cells(Map<String, List<String>> waveform) {
        return waveform.keySet().stream()
                .filter(path -> path.contains("."))
                .map(path -> path.replaceFirst("\\..*", ""))
                .distinct()
                .toList();
    }

    @Test
    void wiresAgreeWithThePortsOnBothEngines() throws IOException {
        Map<String, List<String>> lazy = waveform("simulate mesh --set network.shape=2x2 --engine lazy");
        assertThat(waveform("simulate mesh --set network.shape=2x2 --engine bit-sliced"))
                .isEqualTo(lazy);
        List<String> queues = lazy.keySet().stream()
                .filter(path -> path.endsWith(".push"))
                .map(path -> path.replaceFirst("push$", ""))
                .filter(path -> lazy.containsKey(path + "enq_ready_o"))
                .toList();
        for (String queue : queues) {
            for (int cycle = 0; cycle < 30; cycle++) {
                String both = lazy.get(queue + "enq_valid_i").get(cycle)
                        + lazy.get(queue + "enq_ready_o").get(cycle);
                assertThat(lazy.get(queue + "push").get(cycle)).isEqualTo(both.equals("11") ? "1" : "0");
            }
        }
        assertThat(queues)
                .anySatisfy(queue -> assertThat(lazy.get(queue + "push")).contains("0", "1"));
    }

    @Test
    void adaptersSwitchesOfAnyStageAndCablesAreShown() throws IOException {
        assertThat(cells(waveform("simulate switch2 --set network.nodes=16 --vcd-routers 7")))
                .containsExactly("u_node_0", "u_switch_0", "u_switch_7");
        Path design = Files.writeString(
                folder.resolve("uneven.toml"),
                "[network]\ntopology = 'graph'\nformat = 'anynet'\nfile = 'uneven.anynet'\n");
        Files.copy(Weft.ROOT.resolve("docs/examples/uneven.anynet"), folder.resolve("uneven.anynet"));
        assertThat(cells(waveform("simulate", design, "--vcd-routers 1,2")))
                .anyMatch(cell -> cell.startsWith("u_cable"));
    }

    @Test
    void aRouterMustExist() {
        Path file = folder.resolve("run.vcd");
        Weft.run("simulate mesh --vcd-routers 64 --vcd", file).refused(2, "--vcd-routers");
        Weft.run("simulate mesh --vcd-routers 1").refused(2, "needs --vcd");
        Weft.run("simulate mesh --set network.failed_nodes=[9] --vcd-routers 9 --vcd", file)
                .refused(2, "router 9, which has failed");
        assertThat(file).doesNotExist();
    }
}
