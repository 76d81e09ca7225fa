package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    private static final String MESH = "topology = mesh; k = 2; routing_function = dor; num_vcs = 2;\n";

    @TempDir
    Path folder;

    private Weft imported(String config, String... options) throws IOException {
        Files.writeString(folder.resolve("config"), config);
        return Weft.in(folder, "import @config " + String.join(" ", options));
    }

    private Path design(String config) throws IOException {
        return Files.writeString(
                folder.resolve("design.toml"), imported(config).succeeded().out());
    }

    @Test
    void whatIsNotWrittenHasBookSimsDefault() throws IOException {
        Weft run = imported("routing_function = dim_order;").succeeded();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).isEqualTo("""
                # Imported from a BookSim 2 configuration.

                [network]
                topology = "torus"
                shape = [8, 8]
                link_latency = 2

                [router]
                vcs = 16
                buffer_flits = 8

                [traffic]
                pattern = "uniform"
                load = 0.1
                packet_flits = 1
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            topology = torus; k = 3; n = 3; routing_function = dim_order_bal;                | 27 | 27 | 81
            topology = mesh; k = 4; n = 1; routing_function = dor; traffic = tornado;        | 4  | 4  | 3
            topology = cmesh; k = 2; c = 4; routing_function = dor_no_express;               | 16 | 4  | 4
            topology = flatfly; k = 3; c = 4; routing_function = ran_min;                    | 36 | 9  | 18
            topology = dragonflynew; k = 2; n = 1; routing_function = min; traffic = bad_dragon; | 72 | 36 | 90
            topology = fattree; k = 2; n = 3; routing_function = nca;                        | 8  | 12 | 16
            topology = fly; k = 5; n = 1; routing_function = dest_tag;                       | 5  | 1  | 0
            """)
    void eachTopologyHasBookSimsSize(String config, int nodes, int routers, int links) throws IOException {
        JsonObject network = Weft.json("describe", design(config));
        assertThat(network.get("nodes").getAsInt()).isEqualTo(nodes);
        assertThat(network.get("routers").getAsInt()).isEqualTo(routers);
        assertThat(network.get("links").getAsInt()).isEqualTo(links);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            injection_rate = 0.05; packet_size = 4;                                      | 0.2   | 4
            injection_rate = 5e-2; packet_size = 4; injection_rate_uses_flits = 1;       | 0.05  | 4
            injection_rate = 0.9; injection_rate = .05;                                  | 0.05  | 1
            packet_size = {{1,5}}; packet_size_rate = {{1,3}};                           | 0.4   | 4
            packet_size = {2,5};                                                         | 0.2   | 2
            classes = 3; packet_size = {1,4}; injection_rate = {0.2,0.05};               | 0.6   | 2
            use_read_write = 1; packet_size = 9;                                         | 0.2   | 1
            use_read_write = 1; read_reply_size = 5; write_fraction = 0.25;              | 0.5   | 3
            use_read_write = 1; read_reply_size = 2; injection_rate_uses_flits = 1;      | 0.125 | 1
            injection_rate = 0.5; packet_size = 4;                                       | 1     | 4
            injection_rate = 0.0; packet_size = 4;                                       | 0.0000001 | 4
            sim_type = batch; packet_size = 2;                                           | 1     | 2
            """)
    void theLoadCountsFlits(String traffic, String load, int flits) throws IOException {
        assertThat(design(MESH + traffic)).content().endsWith("load = " + load + "\npacket_flits = " + flits + "\n");
    }

    @Test
    void theDesignRunsAtThatLoad() throws IOException {
        JsonObject result =
                Weft.json("simulate", design(MESH + "injection_rate = 0.05; packet_size = 4;"), "--cycles 20000");
        assertThat(result.get("accepted_load").getAsDouble()).isCloseTo(0.2, withinPercentage(5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            traffic = hotspot({1,3});       | hotspots = [1, 3]   | ''
            traffic = hotspot({1,3},{9,1}); | hotspots = [1, 3]   | equal shares
            traffic = diagonal;             | "uniform"           | lacks the pattern diagonal
            traffic = tornado(4,1,1);       | "tornado"           | arguments of the pattern tornado are left out
            traffic = randperm(7);          | "randperm"          | not BookSim's
            buf_size = 25;                  | buffer_flits = 12   | ''
            num_vcs = 64;                   | vcs = 32            | cut from 64 to 32
            """)
    void whatDiffersIsNoted(String statement, String key, String note) throws IOException {
        Weft run = imported(MESH + statement).succeeded();
        assertThat(run.out()).contains(key);
        assertThat(run.err()).contains(note);
        assertThat(run.err().isEmpty()).isEqualTo(note.isEmpty());
        Weft.run("describe", design(MESH + statement)).succeeded();
    }

    @Test
    void eachKeyWithoutACounterpartIsListed() throws IOException {
        String config = MESH + "vc_allocator = islip; my_fork = {a,b}; sim_type = latency; read_reply_size = 4; c = 2;";
        assertThat(imported(config, "--json").succeeded().json().getAsJsonArray("ignored"))
                .map(JsonElement::getAsString)
                .containsExactly("vc_allocator", "my_fork", "sim_type", "read_reply_size", "c");
        Weft run = imported(config);
        assertThat(run.err()).contains("no counterpart: vc_allocator, my_fork, sim_type, read_reply_size, c");
        assertThat(run.out()).contains("# These keys have no counterpart: vc_allocator, my_fork,");
    }

    @Test
    void aFileAsPeopleSaveItGivesTheSameDesign() throws IOException {
        assertThat(
                        imported(
                                "\ufeff// k = 9;\r\ntopology\u00a0=\tmesh ; // a; b\r\n\r\nk =\r\n 2\r\n;routing_function=dor;num_vcs=2;"))
                .isEqualTo(imported(MESH).succeeded());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            topology = mesh; k = 3; routing_function = min_adapt;                | routing = "adaptive" | adaptive
            topology = torus; k = 3; routing_function = valiant;                 | routing = "valiant"  | valiant
            topology = dragonflynew; k = 1; n = 1; routing_function = ugal;      | routing = "ugal"     | ugal
            topology = dragonflynew; k = 1; n = 1; routing_function = ugal; num_vcs = 3; | vcs = 4      | ugal
            topology = torus; k = 3; routing_function = min_adapt; num_vcs = 2;  | vcs = 3              | adaptive
            topology = flatfly; k = 3; routing_function = valiant; num_vcs = 1;  | vcs = 2              | valiant
            topology = fattree; k = 2; n = 2; routing_function = anca;           | routing = "adaptive" | adaptive
            topology = mesh; k = 3; routing_function = dor; priority = age;      | arbiter = "oldest"   | oldest
            """)
    void routingByLoadAndPriorityByAgeCarryOver(String config, String line, String word) throws IOException {
        assertThat(imported(config).succeeded().out()).contains(line);
        assertThat(Weft.run("describe", design(config)).succeeded().out()).contains(word);
    }

    @Test
    void anAnynetsGraphIsFoundFromAnyFolder() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("it's \"here\""));
        Files.writeString(inner.resolve("net"), "router 0 node 0 node 1 router 1\nrouter 1 node 2\n");
        Path config = Files.writeString(
                inner.resolve("config"), "topology = anynet; routing_function = min; network_file = net;");
        Path design = Files.writeString(
                folder.resolve("design.toml"),
                Weft.run("import", config).succeeded().out());
        assertThat(Weft.json("describe", design).get("nodes").getAsInt()).isEqualTo(3);

        assertThat(imported(Files.readString(config)).succeeded().err()).contains("the graph net was not found");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            topology = qtree;                          | config:2: topology is qtree, which Weft lacks
            routing_function = romm;                   | config:2: routing_function is romm, which Weft lacks
            topology = cmesh;                          | config:1: routing_function is dor, which Weft lacks
            topology = fly;                            | config:2: n, which is not written, must be 1
            topology = anynet; routing_function = min; | config:2: network_file, which is not written, must name
            k = four;                                  | config:2: k must be a whole number from 1, but is four
            injection_rate = 0,5;                      | config:2: injection_rate must be a number
            classes = 2000;                            | config:2: classes must be at most 1024
            k = 4 n = 2;                               | config:2: expected KEY = VALUE and a semicolon
            injection_rate = 0.                        | config:2: expected KEY = VALUE and a semicolon
            """)
    void aRefusalNamesTheLine(String statement, String message) throws IOException {
        imported(MESH + statement).refused(2, message);
    }
}
