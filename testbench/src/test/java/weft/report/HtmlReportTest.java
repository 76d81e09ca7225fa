package weft.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

        assertThat(count(checked, "_echarts_instance_")).isEqualTo(3);
        assertThat(checked).contains("Errors against the twin", "Schedules, the fastest first");
        assertThat(count(plain, "_echarts_instance_")).isEqualTo(1);
        assertThat(plain).contains("Predicted without simulating").doesNotContain("Errors against the twin");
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
        assertThat(page).contains("on each direction of each link", "network.params.latencies");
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
        assertThat(count(page, "_echarts_instance_")).isEqualTo(3);
        assertThat(page).contains(">groups, X-Y</option>", ">planes A-B</option>", "<dd class=\"\">121</dd>");
    }
}
