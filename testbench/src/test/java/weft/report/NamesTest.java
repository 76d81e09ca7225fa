package weft.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.cli.Weft;

/** How results show a graph file's names and parallel links. */
class NamesTest {
    @TempDir
    Path folder;

    private static List<String> busiestLinks(Object... command) {
        return StringUtils.substringBetween(Weft.run(command).succeeded().out(), "busiest links", "\npackets")
                .lines()
                .map(String::strip)
                .toList();
    }

    @Test
    void namesStayTextInTheFilesOfASweep() throws IOException {
        Path sweep = folder.resolve("sweep");
        Weft.run("sweep", NamedFabric.writeTo(folder), "--cycles 500 --vary traffic.load=0.3 -o", sweep)
                .succeeded();

        assertThat(Weft.results(sweep))
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsEntry("worst_node_name", "'" + NamedFabric.HOST + row.get("worst_node")));
        String data = StringUtils.substringBetween(
                Files.readString(sweep.resolve("report.html")), "type=\"application/json\">", "</script>");
        assertThat(data).doesNotContain("<");
        assertThat(JsonParser.parseString(data)
                        .getAsJsonObject()
                        .getAsJsonArray("points")
                        .get(0)
                        .getAsJsonObject()
                        .getAsJsonObject("outcome")
                        .getAsJsonObject("links")
                        .getAsJsonObject("graph")
                        .getAsJsonArray("names"))
                .map(JsonElement::getAsString)
                .containsExactly(NamedFabric.LEAF + 0, NamedFabric.LEAF + 1, NamedFabric.SPINE);
    }

    @Test
    void eachNamedLinkHasALineOfItsOwn() throws IOException {
        assertThat(busiestLinks("simulate", NamedFabric.writeTo(folder), "--cycles 500"))
                .hasSize(3)
                .allSatisfy(line -> assertThat(line).contains(NamedFabric.LEAF, "2 (" + NamedFabric.SPINE + ")"));
    }

    @Test
    void parallelLinksAreToldApartByTheirPorts() throws IOException {
        Files.writeString(folder.resolve("pair.edges"), "0 1\n0 1\n");
        Path design = Files.writeString(folder.resolve("pair.toml"), """
                network = { topology = "graph", file = "pair.edges", format = "edges", concentration = 4 }
                """);

        assertThat(busiestLinks("simulate", design, "--cycles 500"))
                .hasSize(3)
                .map(line -> StringUtils.substringAfter(line, "flits/cycle: "))
                .doesNotHaveDuplicates()
                .allMatch(link -> link.matches("(0 -> 1|1 -> 0), by port [01]"));
    }

    @Test
    void linksWithOnlyNumbersShareALine() {
        assertThat(busiestLinks("simulate mesh --set network.shape=2x2 --cycles 500"))
                .singleElement()
                .asString()
                .matches("(\\d->\\d [\\d.]+,? ){3}flits/cycle");
    }
}
