package weft.report;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.files.TextFiles;
import weft.files.Version;
import weft.study.Outcome;
import weft.sweep.Point;
import weft.verilog.Templates;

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
            String title, String command, String weft, Map<String, Object> design, Curves curves, List<Entry> points) {}

    private HtmlReport() {}

    /** The design holds the keys that all the points share. */
    public static String render(String title, String command, Map<String, Object> design, List<Point> points) {
        List<Entry> entries = points.stream()
                .map(point -> new Entry(
                        point.values(),
                        point.seed(),
                        point.outcome(),
                        point.reason().orElse(null)))
                .toList();
        return Templates.fill(
                HtmlReport.class,
                "report.vm",
                Map.of(
                        "data",
                                MARKUP_SAFE.toJson(
                                        new Page(title, command, Version.NUMBER, design, Curves.of(points), entries)),
                        "style", TextFiles.resource(HtmlReport.class, "report.css"),
                        "library", TextFiles.resource(HtmlReport.class, ECHARTS),
                        "scripts",
                                Stream.of("charts.js", "network.js", "page.js")
                                        .map(name -> TextFiles.resource(HtmlReport.class, name))
                                        .toList()));
    }
}
