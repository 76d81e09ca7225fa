package weft.report;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.claims.Finding;
import weft.design.KeyedDesign;
import weft.files.TextFiles;
import weft.files.Value;
import weft.files.Version;
import weft.predict.Outlook;
import weft.program.RankTimeline;
import weft.setup.NetworkDesign;
import weft.study.Outcome;
import weft.sweep.Point;
import weft.verilog.text.Templates;

/**
 * One page that opens offline, with the charting library inside it. Users' text reaches it only as JSON with its markup
 * characters escaped, and the page's script inserts it only as text.
 */
public final class HtmlReport {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";
    private static final Gson MARKUP_SAFE = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();

    private record Entry(
            Map<String, String> values,
            long seed,
            @Nullable Outcome outcome,
            @Nullable String error) {}

    private record Page(
            String title,
            String command,
            String weft,
            Map<String, Object> design,
            List<String> assumptions,
            Curves curves,
            List<Entry> points) {}

    /** A finding, with the texts that the terminal shows for it. */
    private record ClaimEntry(
            Finding finding, String compared, String limits, List<String> overview, List<ClaimTables.Cells> tables) {}

    private record ClaimsPage(String command, String weft, List<ClaimEntry> claims) {}

    private record PredictionPage(
            String title,
            String command,
            String weft,
            Map<String, Object> design,
            List<List<String>> summary,
            List<ClaimTables.Cells> tables,
            Scatter plot,
            RankTimeline timeline) {}

    private HtmlReport() {}

    /** Of a measurement or a sweep, with the designs of its points. */
    public static String render(String title, String command, List<KeyedDesign> designs, List<Point> points) {
        List<Entry> entries = points.stream()
                .map(point -> new Entry(
                        point.values(),
                        point.seed(),
                        point.outcome(),
                        point.reason().orElse(null)))
                .toList();
        return page(
                new Page(
                        title,
                        command,
                        Version.NUMBER,
                        Value.shared(designs.stream().map(KeyedDesign::keys).toList()),
                        Point.assumptions(designs, points),
                        Curves.of(points),
                        entries),
                "study.html",
                List.of("curves.js", "network.js", "layouts.js", "graph.js", "ranks.js", "study.js"));
    }

    public static String renderClaims(String command, List<Finding> findings) {
        List<ClaimEntry> entries = findings.stream()
                .map(finding -> new ClaimEntry(
                        finding,
                        finding.criterion().title(),
                        finding.criterion().limits(),
                        ClaimOverview.of(finding),
                        ClaimTables.tables(finding)))
                .toList();
        return page(new ClaimsPage(command, Version.NUMBER, entries), "claims.html", List.of("claims.js"));
    }

    public static String renderPrediction(
            String command, Map<String, Object> keys, PredictionView view, Outlook outlook) {
        NetworkDesign design = view.design();
        return page(
                view.simulated().isPresent() ? "Predicted, and checked on the twin," : "Predicted without simulating,",
                new PredictionPage(
                        design.topology().name(),
                        command,
                        Version.NUMBER,
                        keys,
                        view.summary(outlook.warning()),
                        view.tables(),
                        view.plot(),
                        outlook.timeline()),
                "prediction.html",
                List.of("ranks.js", "prediction.js"));
    }

    private static String page(Record data, String body, List<String> scripts) {
        return page("Measured on the cycle-accurate twin of the Verilog,", data, body, scripts);
    }

    private static String page(String origin, Record data, String body, List<String> scripts) {
        return Templates.fill(
                HtmlReport.class,
                "report.vm",
                Map.of(
                        "origin", origin,
                        "data", MARKUP_SAFE.toJson(data),
                        "style", resource("report.css"),
                        "body", resource(body),
                        "library", resource(ECHARTS),
                        "scripts",
                                Stream.concat(Stream.of("page.js", "charts.js"), scripts.stream())
                                        .map(HtmlReport::resource)
                                        .toList()));
    }

    private static String resource(String name) {
        return TextFiles.resource(HtmlReport.class, name);
    }
}
