package weft.report;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.files.Json;
import weft.predict.Accuracy;
import weft.predict.Coverage;
import weft.predict.Prediction;
import weft.predict.ScheduleRanking;
import weft.predict.Simulated;
import weft.program.Profile;
import weft.setup.NetworkDesign;
import weft.study.Omissions;

/**
 * All that {@code predict} found, as text and as JSON.
 *
 * @param schedules none unless the traffic is a built-in collective
 * @param simulated the times on the twin, if it was run
 */
public record PredictionView(
        NetworkDesign design,
        Prediction prediction,
        Profile profile,
        Omissions omissions,
        List<ScheduleRanking.Entry> schedules,
        Optional<Simulated> simulated) {
    private static final int MESSAGES_SHOWN = 20;

    private record Check(long simulatedFinishCycle, Accuracy predictor, Accuracy linkCount) {}

    /** An error, or a part of something. */
    public static String percent(double part) {
        return Table.decimal(100 * part, 1) + "%";
    }

    /** A finish, with its time. */
    public static String cycle(long cycle, NetworkDesign design) {
        return "cycle " + Table.count(cycle) + " (" + Summaries.time((double) cycle, design) + ")";
    }

    public JsonObject json() {
        JsonObject json = Json.merged(prediction, omissions);
        json.addProperty("bytes_delivered", bytes());
        Json.merged(profile).asMap().forEach(json::add);
        JsonArray messages = json.remove("messages").getAsJsonArray();
        if (!schedules.isEmpty()) {
            json.add("schedules", Json.GSON.toJsonTree(schedules));
        }
        check().ifPresent(check -> json.add("check", Json.GSON.toJsonTree(check)));
        simulated.ifPresent(twin -> IntStream.range(0, messages.size()).forEach(index -> {
            JsonObject message = messages.get(index).getAsJsonObject();
            if (prediction.messages().get(index).linkCountStart() != null) {
                message.addProperty("simulated_start", twin.starts().get(index));
            }
            message.addProperty("simulated_finish", twin.finishes().get(index));
        }));
        json.add("messages", messages);
        return json;
    }

    public String text() {
        return new Table(figures())
                + tables().stream()
                        .map(table -> "\n" + table.caption() + ":\n" + new Table(table.rows()))
                        .collect(joining())
                + Summaries.assumed(profile.workloadAssumptions());
    }

    private long bytes() {
        return prediction.messages().stream()
                .mapToLong(Prediction.Forecast::bytes)
                .sum();
    }

    private Optional<Check> check() {
        return simulated.map(twin -> {
            List<Accuracy.Pair> pair = List.of(new Accuracy.Pair(prediction, twin));
            return new Check(twin.finishCycle(), Accuracy.ofPredictor(pair), Accuracy.ofLinkCounting(pair));
        });
    }

    /** For the report, which is read without the command's warnings. */
    List<List<String>> summary(Optional<String> solverWarning) {
        List<List<String>> rows = figures();
        profile.workloadAssumptions().forEach(sentence -> rows.add(List.of("assumed", sentence)));
        Stream.concat(Coverage.warning(design).stream(), solverWarning.stream())
                .forEach(warning -> rows.add(List.of("warning", warning)));
        return rows;
    }

    private List<List<String>> figures() {
        List<Prediction.Forecast> messages = prediction.messages();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("network", design.topology().name()));
        Summaries.omitted(omissions).forEach(line -> rows.add(List.of("faults", line)));
        rows.add(List.of("traffic", Table.count(messages.size(), "message") + ProfileTables.bytes(profile, bytes())));
        rows.add(List.of("predicted finish", cycle(prediction.finishCycle(), design)));
        rows.add(List.of("by link counting", cycle(prediction.linkCountFinishCycle(), design)));
        simulated.ifPresent(twin -> rows.add(List.of("on the twin", cycle(twin.finishCycle(), design))));
        rows.addAll(ProfileTables.figures(profile, prediction.finishCycle()));
        if (messages.isEmpty()) {
            return rows;
        }
        DoubleSummaryStatistics penalties =
                messages.stream().mapToDouble(Prediction.Forecast::penalty).summaryStatistics();
        rows.add(List.of(
                "penalty",
                "mean " + Table.decimal(penalties.getAverage(), 2) + ", at most " + Table.decimal(penalties.getMax(), 2)
                        + " times a message's time alone"));
        rows.add(List.of(
                "bottlenecks",
                prediction.bottlenecks().isEmpty()
                        ? "none"
                        : prediction.bottlenecks().stream()
                                .limit(3)
                                .map(loss -> loss.link() + " (" + Table.count(loss.cyclesLost()) + " cycles lost)")
                                .collect(joining(", "))));
        return rows;
    }

    List<ClaimTables.Cells> tables() {
        List<ClaimTables.Cells> tables = new ArrayList<>();
        check().ifPresent(check -> tables.add(new ClaimTables.Cells(
                "Errors against the twin",
                List.of(
                        List.of(
                                "",
                                "total time",
                                "median message",
                                "9 in 10 within",
                                "worst",
                                "within 20%",
                                "off twofold"),
                        errors("predictor", check.predictor()),
                        errors("link counting", check.linkCount())))));
        if (!schedules.isEmpty()) {
            tables.add(table(
                    "Schedules, the fastest first",
                    List.of("schedule", "finish", "over the fastest", "link counting"),
                    schedules.stream().map(this::row)));
        }
        ProfileTables.ranks(profile).ifPresent(tables::add);
        if (!prediction.messages().isEmpty()) {
            tables.add(messages());
        }
        return tables;
    }

    Scatter plot() {
        return Scatter.of(prediction, simulated);
    }

    private static List<String> errors(String method, Accuracy accuracy) {
        return List.of(
                method,
                String.format(Locale.ROOT, "%+.1f%%", 100 * accuracy.totalError()),
                percent(accuracy.medianError()),
                percent(accuracy.p90Error()),
                percent(accuracy.maxError()),
                percent(accuracy.within20Percent()),
                percent(accuracy.offTwofold()));
    }

    private List<String> row(ScheduleRanking.Entry entry) {
        return List.of(
                entry.schedule(),
                Table.count(entry.finishCycle()),
                Table.decimal(
                        (double) Math.max(1, entry.finishCycle())
                                / Math.max(1, schedules.get(0).finishCycle()),
                        2),
                Table.count(entry.linkCountFinishCycle()));
    }

    private ClaimTables.Cells messages() {
        List<Prediction.Forecast> messages = prediction.messages();
        boolean all = messages.size() <= MESSAGES_SHOWN;
        Comparator<Integer> order = all
                ? Comparator.naturalOrder()
                : Comparator.comparingLong(index -> -messages.get(index).finish());
        List<String> header = new ArrayList<>(
                List.of("source", "destination", "bytes", "start", "finish", "alone", "penalty", "link counting"));
        simulated.ifPresent(twin -> header.add("twin"));
        header.add("limited by");
        return table(
                all ? "Messages" : "The " + MESSAGES_SHOWN + " messages that finish last (--json has all)",
                header,
                IntStream.range(0, messages.size())
                        .boxed()
                        .sorted(order)
                        .limit(MESSAGES_SHOWN)
                        .map(this::row));
    }

    private List<String> row(int index) {
        Prediction.Forecast message = prediction.messages().get(index);
        List<String> cells = new ArrayList<>(List.of(
                Integer.toString(message.source()),
                Integer.toString(message.destination()),
                Table.count(message.bytes()),
                Table.count(message.start()),
                Table.count(message.finish()),
                Table.count(message.uncontendedFinish()),
                Table.decimal(message.penalty(), 2),
                Table.count(message.linkCountFinish())));
        simulated.ifPresent(twin -> cells.add(Table.count(twin.finishes().get(index))));
        cells.add(message.limitingLink() == null ? "-" : message.limitingLink().toString());
        return cells;
    }

    private static ClaimTables.Cells table(String caption, List<String> header, Stream<List<String>> rows) {
        return new ClaimTables.Cells(
                caption, Stream.concat(Stream.of(header), rows).toList());
    }
}
