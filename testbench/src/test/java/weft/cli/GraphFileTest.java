package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands do with a graph file and its names. */
class GraphFileTest {
    private static final String FABRIC = "two-leaves.ibnetdiscover";
    private static final String LINE = "0 1\n1 2\n2 3\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeDesigns() throws IOException {
        for (String name : List.of("graph.toml", FABRIC)) {
            Files.copy(Weft.ROOT.resolve("docs/examples").resolve(name), folder.resolve(name));
        }
        Files.writeString(folder.resolve("line.toml"), "[network]\ntopology = \"graph\"\nfile = \"line.edges\"\n");
        Files.writeString(folder.resolve("line.edges"), LINE);
    }

    private Weft run(String command) {
        return Weft.in(folder, command);
    }

    private JsonObject json(String command) {
        return run(command + " --json").succeeded().json();
    }

    @Test
    void resultsCarryTheNames() {
        JsonObject network = json("describe @graph.toml");
        assertThat(network.getAsJsonArray("node_names"))
                .map(JsonElement::getAsString)
                .containsExactly("alder", "birch", "cedar", "elm");
        assertThat(network.getAsJsonArray("router_names"))
                .map(JsonElement::getAsString)
                .containsExactly("leaf-a", "leaf-b", "spine");

        JsonObject result = json(
                "simulate @graph.toml --cycles 1000 --set traffic.pattern=hotspot traffic.hotspots=[\"elm\"] traffic.load=0.1");
        JsonObject worst = result.getAsJsonObject("worst_node");
        assertThat(worst.get("name"))
                .isEqualTo(network.getAsJsonArray("node_names")
                        .get(worst.get("node").getAsInt()));
        assertThat(result.getAsJsonArray("busiest_links").asList())
                .map(JsonElement::getAsJsonObject)
                .filteredOn(link -> link.get("load").getAsDouble() > 0)
                .map(link -> link.get("from_name").getAsString() + " to "
                        + link.get("to_name").getAsString())
                .containsOnly("leaf-a to spine", "spine to leaf-b");
    }

    @Test
    void aRouteRunsBetweenNamedHosts() {
        assertThat(run("route @graph.toml alder elm").succeeded().out())
                .isEqualTo(run("route @graph.toml 0 3").out())
                .containsSubsequence("alder", "elm", "leaf-a", "spine", "leaf-b");
        run("route @graph.toml alder elk").refused(2, "elk, which names no node", "elm");
    }

    @Test
    void faultsMayBeGivenByName() {
        String describe = "describe @graph.toml --json --set network.";
        Weft host = run(describe + "failed_nodes=[\"cedar\"]");
        assertThat(host).isEqualTo(run(describe + "failed_nodes=[2]"));
        assertThat(host.json().get("failed_node_count").getAsInt()).isOne();
        assertThat(host.json().get("unreachable_pairs").getAsInt()).isZero();

        Weft cables = run(describe + "failed_links=[[\"leaf-b\",\"spine\"]]");
        assertThat(cables).isEqualTo(run(describe + "failed_links=[[1,2]]"));
        assertThat(cables.json().get("unreachable_pairs").getAsInt()).isEqualTo(8);

        run(describe + "failed_nodes=[\"ceder\"]").refused(2, "\"cedar\"");
    }

    @Test
    void aFaultOfTheFileAndAWarningReachTheUser() throws IOException {
        Files.writeString(folder.resolve("line.edges"), LINE + "4 5\n");
        run("describe @line.toml").refused(2, "line.edges:4: the graph is not connected");
        Files.writeString(folder.resolve("line.edges"), LINE.strip());
        assertThat(run("describe @line.toml").succeeded().err())
                .contains("line.edges:3: the last line has no line end");
    }

    @Test
    void namesStayTextInTheVerilog() throws IOException {
        String code = "evil */ `define X \\ $finish; endmodule";
        Files.writeString(
                folder.resolve(FABRIC),
                Files.readString(folder.resolve(FABRIC)).replace("alder", code).replace("leaf-a", code + " 2"));
        Path renamed = Files.move(folder.resolve(FABRIC), folder.resolve("a\n`define Y;.txt"));
        Weft.run(
                        "generate",
                        folder.resolve("graph.toml"),
                        "--set",
                        new StringBuilder("network.file=" + renamed),
                        "-o",
                        folder.resolve("rtl"))
                .succeeded();

        try (Stream<Path> files = Files.walk(folder.resolve("rtl"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".v")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file).replaceAll("//.*", ""))
                            .doesNotContain("evil", "`define X", "`define Y"));
        }
    }

    @Test
    void aSweepNoticesAChangeOfTheFile() throws IOException {
        String sweep = "sweep @line.toml --vary seed=1,2 --cycles 2000 -o @out";
        assertThat(json(sweep).get("reused").getAsInt()).isZero();
        double hops =
                Double.parseDouble(Weft.results(folder.resolve("out")).get(0).get("mean_hops"));
        assertThat(json(sweep).get("reused").getAsInt()).isEqualTo(2);

        Files.writeString(folder.resolve("line.edges"), LINE + "3 0\n");
        assertThat(json(sweep).get("reused").getAsInt()).isZero();
        assertThat(Double.parseDouble(Weft.results(folder.resolve("out")).get(0).get("mean_hops")))
                .isLessThan(hops);
    }

    /** The tasks are held until the user's file is gone. */
    @Test
    @Tag("slurm")
    void aSweepOnSlurmWorksFromItsCopyOfTheFile(@TempDir Path home) throws Exception {
        String sweep = "sweep @graph.toml --vary seed=1,2 --cycles 2000";
        run(sweep + " -o @local").succeeded();
        Cluster cluster = new Cluster(home);
        try {
            cluster.start();
            Path log = folder.resolve("log.txt");
            Process running = cluster.client(
                            Weft.process(List.of(), Weft.words(folder, sweep + " -o @remote --on slurm --sbatch hold")))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                Cluster.await(() -> cluster.tasks("PENDING", "%i").size() == 2);
                Files.delete(folder.resolve(FABRIC));
                cluster.run("scontrol", "release", String.join(",", cluster.tasks("PENDING", "%i")));
                assertThat(running.waitFor()).as(Files.readString(log)).isZero();
            } finally {
                running.destroy();
            }
        } finally {
            cluster.stop();
        }
        assertThat(folder.resolve("remote/results.csv")).hasSameBinaryContentAs(folder.resolve("local/results.csv"));
    }
}
