package weft.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import weft.design.Assumptions;
import weft.error.BadInputException;
import weft.files.Json;
import weft.files.OutputFolder;
import weft.files.Workspace;
import weft.report.HtmlReport;
import weft.report.ResultsCsv;
import weft.report.Summaries;
import weft.report.Table;
import weft.sweep.Point;
import weft.sweep.Sweep;
import weft.sweep.Variation;

/** {@code weft sweep}. */
final class SweepCommand implements Command {
    private static final String RESULTS = "results.csv";
    private static final String REPORT = "report.html";

    private static final Flag VARY = new Flag(
            "vary",
            "KEY=VALUES",
            "a key of the design, or seed, with the values a,b,c or from:to:step; repeatable (required)",
            true);
    private static final Flag OUTPUT =
            Flag.output("the folder for the results; run again to go on where it stopped (required)");

    /** Each point has the fields of {@code simulate}, or an {@code error}, beside its {@code values} and {@code seed}. */
    private record Swept(List<JsonObject> points, long reused, long failed, String results, String report) {}

    @Override
    public Usage usage() {
        return new Usage(
                "sweep",
                "DESIGN",
                "measure many variations of a design, and write a table and a report",
                Stream.concat(Stream.of(VARY, OUTPUT, Flag.JOBS), Workloads.FLAGS.stream())
                        .toList());
    }

    @Override
    public Result run(Invocation call) {
        Path folder = call.path(OUTPUT).orElseThrow(() -> call.misuse("-o DIR is missing"));
        List<Variation> variations =
                call.all(VARY).stream().map(Variation::parse).toList();
        if (variations.isEmpty()) {
            throw call.misuse(VARY + " is missing, as in --vary traffic.load=0.1:0.6:0.1");
        }
        int jobs = call.jobs();
        OutputFolder output = new OutputFolder(folder, "sweep");
        output.requireRoomFor(List.of(RESULTS, REPORT));
        Sweep sweep =
                new Sweep(call.settings(), variations, call.seed(), new Workloads(call, 1)::plan, folder, call::warn);

        List<Point> points;
        try (ProgressMeter meter = call.meter("points")) {
            points = sweep.run(jobs, meter);
        }
        try (Workspace staging = new Workspace()) {
            ResultsCsv.write(points, staging.file(RESULTS));
            staging.write(
                    REPORT, HtmlReport.render(sweep.title(), call.commandLine(Map.of()), sweep.designs(), points));
            output.replaceWith(staging.folder(), List.of(RESULTS, REPORT)).forEach(call::warn);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }

        for (Point point : points) {
            Stream.ofNullable(point.outcome())
                    .flatMap(outcome -> outcome.warnings().stream())
                    .forEach(warning -> call.warn(point.label() + ": " + warning));
            Stream.ofNullable(point.failure())
                    .forEach(failure -> call.error(point.label() + " failed: " + failure.getMessage()));
        }
        List<RuntimeException> failures =
                points.stream().map(Point::failure).filter(Objects::nonNull).toList();
        Swept swept = new Swept(
                points.stream().map(SweepCommand::json).toList(),
                points.stream().filter(Point::reused).count(),
                failures.size(),
                folder.resolve(RESULTS).toString(),
                folder.resolve(REPORT).toString());
        String text = Summaries.of(points, Assumptions.of(sweep.designs())) + "\n" + Table.count(points.size(), "point")
                + (swept.reused() == 0 ? "" : ", " + swept.reused() + " of them saved earlier") + ". Wrote "
                + swept.results() + " and " + swept.report() + "\n";
        Exit exit = failures.isEmpty()
                ? Exit.FINE
                : failures.stream().allMatch(BadInputException.class::isInstance) ? Exit.BAD_INPUT : Exit.CHECK_FAILED;
        return new Result(swept, text, exit);
    }

    private static JsonObject json(Point point) {
        JsonObject json = new JsonObject();
        json.add("values", Json.GSON.toJsonTree(point.values()));
        json.addProperty("seed", point.seed());
        Optional.ofNullable(point.outcome())
                .ifPresent(outcome -> outcome.fields().asMap().forEach(json::add));
        point.reason().ifPresent(reason -> json.addProperty("error", reason));
        return json;
    }
}
