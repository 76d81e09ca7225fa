package weft.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;
import weft.design.Designs;

/** The report as a browser shows it. */
@Tag("browser")
class HtmlReportTest {
    private static final String MARKUP = "</script><img/src=x/onerror=alert(1)>&amp;";

    @TempDir
    Path folder;

    /** The page after its scripts have run, without them. Fails if they logged an error. */
    private String rendered(Path report) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                System.getenv().getOrDefault("CHROMIUM", "chromium"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--enable-logging=stderr",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of("--dump-dom", report.toUri().toString()));
        Path log = folder.resolve("browser.log");
        String page = Weft.finish(new ProcessBuilder(command).redirectError(log.toFile()))
                .succeeded()
                .out();
        assertThat(Files.readString(log)).doesNotContain(":CONSOLE");
        return page.substring(page.indexOf("<body>"), page.indexOf("<script id=\"data\""));
    }

    /** The page of a short simulation, with the items of each series in the network's picture. */
    private record Picture(String page, JsonObject series) {
        List<JsonObject> items(String id) {
            return series.getAsJsonArray(id).asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .toList();
        }

        List<String> tips(String id) {
            return items(id).stream()
                    .map(item -> item.get("text").getAsString())
                    .toList();
        }

        List<Point2D> routers() {
            return items("routers").stream()
                    .map(item -> item.getAsJsonArray("value"))
                    .<Point2D>map(spot -> new Point2D.Double(
                            spot.get(0).getAsDouble(), spot.get(1).getAsDouble()))
                    .toList();
        }
    }

    /** A chart is a canvas, so a script that is added to the page copies out what the library was given to draw. */
    private Picture picture(Object design, String settings) throws IOException, InterruptedException {
        Path report = folder.resolve("one.html");
        Weft.run("simulate", design, "--cycles 300 " + settings + "--report", report)
                .succeeded();
        Files.writeString(report, """
                <script>
                const series = echarts.getInstanceByDom(byId('network')).getOption().series;
                const items = Object.fromEntries(series.map(({id, data}) => [id, data]));
                byId('title').after(element('samp', encodeURIComponent(JSON.stringify(items))));
                </script>
                """, StandardOpenOption.APPEND);
        String page = rendered(report);
        String items = StringUtils.substringBetween(page, "<samp class=\"\">", "</samp>");
        return new Picture(
                page,
                JsonParser.parseString(URLDecoder.decode(items, StandardCharsets.UTF_8))
                        .getAsJsonObject());
    }

    private static long count(String page, String text) {
        return Pattern.compile(text, Pattern.LITERAL).matcher(page).results().count();
    }

    @Test
    void aSweepShowsFourChartsAndUsersTextAsText() throws IOException, InterruptedException {
        Weft.run(
                "sweep mesh --set network.shape=3x3 --cycles 1000 --vary traffic.load=0.2,1 seed=1,2 traffic.pattern=uniform,hotspot,"
                        + MARKUP,
                "-o",
                folder);
        String page = rendered(folder.resolve("report.html"));
        assertThat(count(page, "_echarts_instance_")).isEqualTo(4);
        assertThat(count(page, "<tr")).isEqualTo(1 + 12);
        assertThat(page)
                .contains(
                        "mesh 3x3",
                        "<td class=\"\">saturated</td>",
                        "&lt;/script&gt;&lt;img/src=x/onerror=alert(1)&gt;&amp;amp;")
                .doesNotContain("<img");
    }

    @Test
    void aSweepWithNicsShowsFlowControlAndItsAssumptions() throws IOException, InterruptedException {
        Weft.run(
                        "sweep srq --set network.shape=3 nic.flow_control=software --cycles 3000 --vary nic.host_latency=10,100 -o",
                        folder)
                .succeeded();

        String page = rendered(folder.resolve("report.html"));

        assertThat(count(page, "_echarts_instance_")).isEqualTo(6);
        assertThat(page)
                .contains("flow control at the receiver", "<section id=\"assumed\">", "a host acts 10 to 100 cycles");
    }

    @Test
    void claimsShowTwoChartsEachAndUsersTextAsText() throws IOException, InterruptedException {
        Path claim = Files.writeString(folder.resolve("mine.toml"), """
                claim = "MARKUP"
                metric = "latency.mean"
                at_most = 12
                cycles = 5000
                assumptions = ["MARKUP"]
                designs."MARKUP" = { design = "mesh", network.shape = 2 }
                range = { key = "network.link_latency", values = [1, 20] }
                """.replace("MARKUP", MARKUP));
        Weft.run("claims", claim, "-o", folder).succeeded();

        String page = rendered(folder.resolve("report.html"));

        assertThat(count(page, "_echarts_instance_")).isEqualTo(2);
        assertThat(page)
                .contains(">holds in part<", "breaks even at", "&lt;/script&gt;&lt;img/src=x")
                .doesNotContain("<img");
    }

    @Test
    void aCheckedPredictionPlotsBothMethodsAgainstTheTwin() throws IOException, InterruptedException {
        String command = "predict mesh --set network.shape=3x3 traffic.pattern=all-to-all --report";
        Weft.run(command, folder.resolve("checked.html"), "--check").succeeded();
        Weft.run(command, folder.resolve("plain.html")).succeeded();

        String checked = rendered(folder.resolve("checked.html"));
        String plain = rendered(folder.resolve("plain.html"));

        assertThat(count(checked, "_echarts_instance_")).isEqualTo(4);
        assertThat(checked).contains("Errors against the twin", "Schedules, the fastest first");
        assertThat(count(plain, "_echarts_instance_")).isEqualTo(2);
        assertThat(plain).contains("Predicted without simulating").doesNotContain("Errors against the twin");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simulate", "predict --check"})
    void aProgramHasATimelineEvenWithoutMessages(String command) throws IOException, InterruptedException {
        for (String ranks : List.of("1", "4")) {
            Weft.run(
                            command,
                            "mesh --set network.shape=4 traffic.pattern=halo traffic.compute_cycles=90 traffic.ranks="
                                    + ranks,
                            "--report",
                            folder.resolve("one.html"))
                    .succeeded();

            assertThat(rendered(folder.resolve("one.html")))
                    .containsPattern("id=\"timeline\"[^>]*_echarts_instance_")
                    .contains("critical path", "periodic grid");
        }
    }

    @Test
    void aNetworkOfSwitchesIsDrawnByStages() throws IOException, InterruptedException {
        Weft.run("simulate switch2 --set network.nodes=32 --cycles 500 --report", folder.resolve("one.html"))
                .succeeded();

        String page = rendered(folder.resolve("one.html"));

        assertThat(count(page, "_echarts_instance_")).isEqualTo(2);
        assertThat(page).contains("the nodes are on stage 0");
    }

    @Test
    void anyOtherGraphIsLaidOutFreely() throws IOException, InterruptedException {
        Weft.run("simulate", Path.of(Designs.file("random.toml")), "--cycles 500 --report", folder.resolve("one.html"))
                .succeeded();

        String page = rendered(folder.resolve("one.html"));

        assertThat(count(page, "_echarts_instance_")).isEqualTo(2);
        assertThat(page).contains("Linked routers are drawn near each other", "network.params.latencies");
    }

    @Test
    void aDragonflyIsDrawnByGroupsWithItsFailedLinks() throws IOException, InterruptedException {
        Picture picture = picture("dragonfly", "--set network.failed_link_share=0.1 router.routing=table ");

        // Nine groups have 6 links each, and one to each other group. A tenth of those 90 fail.
        assertThat(picture.series().getAsJsonArray("discs")).hasSize(9);
        assertThat(picture.items("failed")).hasSize(9);
        assertThat(picture.items("links")).hasSize(2 * 81);
        List<Point2D> routers = picture.routers();
        for (int first = 0; first < 36; first += 4) {
            List<Point2D> group = routers.subList(first, first + 4);
            Point2D centre = new Point2D.Double(
                    group.stream().mapToDouble(Point2D::getX).sum() / 4,
                    group.stream().mapToDouble(Point2D::getY).sum() / 4);
            assertThat(routers.stream()
                            .sorted(Comparator.comparingDouble(centre::distance))
                            .limit(4))
                    .containsExactlyInAnyOrderElementsOf(group);
        }
    }

    @Test
    void aHyperXIsDrawnInRowsAndColumns() throws IOException, InterruptedException {
        List<Point2D> routers = picture("hyperx", "--set network.shape=4x3 network.concentration=1 ")
                .routers();

        assertThat(routers).hasSize(12).doesNotHaveDuplicates();
        assertThat(routers.stream().map(Point2D::getX).distinct()).hasSize(4);
        assertThat(routers.stream().map(Point2D::getY).distinct()).hasSize(3);
    }

    @Test
    void aFabricShowsItsNamesAsTextAndItsParallelLinksApart() throws IOException, InterruptedException {
        Picture picture = picture(NamedFabric.writeTo(folder), "");

        assertThat(picture.page())
                .contains("<dd class=\"detail\">" + NamedFabric.HOST, "&lt;/script&gt;&lt;img/src=x", ", by port ")
                .doesNotContain("<img");
        assertThat(picture.tips("routers"))
                .containsExactly(
                        "switch 0 (" + NamedFabric.LEAF + "0)\n1 node",
                        "switch 1 (" + NamedFabric.LEAF + "1)\n1 node",
                        "switch 2 (" + NamedFabric.SPINE + ")\nno nodes");
        assertThat(picture.routers().get(2).getY())
                .isGreaterThan(picture.routers().get(0).getY());
        assertThat(picture.items("links"))
                .hasSize(8)
                .map(link -> link.get("coords"))
                .doesNotHaveDuplicates();
    }

    @Test
    void aLargeGraphSaysWhichLinksItLeavesOut() throws IOException, InterruptedException {
        Files.write(
                folder.resolve("tree.edges"),
                IntStream.range(1, 300)
                        .mapToObj(router -> (router - 1) / 2 + " " + router)
                        .toList());
        Path design = Files.writeString(folder.resolve("tree.toml"), """
                network = { topology = "graph", file = "tree.edges", format = "edges" }
                """);

        Picture picture = picture(design, "--set traffic.load=0.005 ");

        assertThat(picture.page()).contains("Only the busiest 500 of the 598 directions");
        assertThat(picture.tips("links")).hasSize(500).anyMatch(tip -> tip.startsWith("router 0\nto router 1\n"));
    }

    @Test
    void aConcentratedMeshIsDrawnByItsRouters() throws IOException, InterruptedException {
        Picture picture = picture("mesh", "--set network.shape=2x2 network.concentration=3 ");

        assertThat(picture.page()).contains("Each router has 3 nodes");
        assertThat(picture.tips("routers")).hasSize(4).endsWith("router 3: X=1 Y=1");
    }

    @Test
    void bypassLinksHaveViewsOfTheirOwn() throws IOException, InterruptedException {
        Weft.run("simulate ibt --cycles 500 --report", folder.resolve("one.html"))
                .succeeded();

        assertThat(rendered(folder.resolve("one.html")))
                .contains(">planes X-Y</option>", ">bypass links, planes X-Y</option>");
    }

    @Test
    void messagesOnTofuShowGroupsAndFinishTimes() throws IOException, InterruptedException {
        Path messages = Files.writeString(folder.resolve("m.csv"), "source,destination,bytes\n0,95,800\n");
        Weft.run("simulate tofu --messages", messages, "--report", folder.resolve("one.html"))
                .succeeded();
        String page = rendered(folder.resolve("one.html"));
        assertThat(count(page, "_echarts_instance_")).isEqualTo(4);
        assertThat(page).contains(">groups, X-Y</option>", ">planes A-B</option>", "<dd class=\"\">121</dd>");
    }
}
