package weft.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import weft.claims.Criterion;
import weft.claims.Estimate;
import weft.claims.Finding;
import weft.claims.Numerals;
import weft.design.Spelling;

/** Verdicts as tables for the terminal. */
public final class ClaimTables {

    private ClaimTables() {}

    public static String of(List<Finding> findings) {
        Table verdicts = new Table();
        findings.forEach(finding -> verdicts.row(finding.name(), Spelling.of(finding.verdict())));
        return findings.stream().map(ClaimTables::of).collect(joining("\n"))
                + (findings.size() > 1 ? "\n" + verdicts : "");
    }

    private static String of(Finding finding) {
        Table summary = new Table()
                .row("claimed", finding.claimed())
                .row("figure", finding.quantity() + ", over " + finding.seeds() + " seeds with 95% intervals")
                .row(
                        "needed",
                        finding.criterion().title() + ": " + finding.criterion().limits())
                .row("measured", finding.measured())
                .rows("assumed", finding.assumptions());
        String points = new Table(cells(finding)).toString().indent(2);
        return finding.name() + ": "
                + Spelling.of(finding.verdict()).toUpperCase(Locale.ROOT).replace('-', ' ') + "\n"
                + summary.toString().indent(2) + "\n" + points;
    }

    /** A header, and a row for each point. */
    static List<List<String>> cells(Finding finding) {
        Criterion criterion = finding.criterion();
        Finding.Axis range = finding.range();
        boolean compares = criterion.baseline() != null;
        List<String> header = new ArrayList<>();
        if (range != null) {
            header.add(range.key() + (range.unit() == null ? "" : " (" + range.unit() + ")"));
        }
        header.addAll(finding.designs().keySet());
        finding.lines().keySet().forEach(line -> header.add(line + " (computed)"));
        header.addAll(compares ? List.of(Spelling.of(criterion.compare()), "verdict") : List.of("verdict"));

        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Finding.Point point : finding.points()) {
            List<String> row = new ArrayList<>();
            Object value = point.value();
            if (value != null) {
                row.add(value instanceof Double number ? Numerals.plain(number) : value.toString());
            }
            finding.designs()
                    .keySet()
                    .forEach(name -> row.add(text(point.figures().get(name), Numerals::plain) + peak(point, name)));
            finding.lines()
                    .values()
                    .forEach(
                            factor -> row.add(Numerals.plain(factor * ((Number) requireNonNull(value)).doubleValue())));
            if (compares) {
                row.add(text(point.compared(), criterion::number));
            }
            row.add(Spelling.of(point.verdict()) + (point.note() == null ? "" : " (" + point.note() + ")"));
            rows.add(row);
        }
        return rows;
    }

    /** A small figure says little if its design's peak is low, so each peak is shown beside the highest. */
    private static String peak(Finding.Point point, String design) {
        Map<String, Estimate> peaks = Objects.requireNonNullElse(point.peaks(), Map.of());
        Estimate own = peaks.get(design);
        double highest =
                peaks.values().stream().mapToDouble(Estimate::mean).max().orElse(0);
        return own == null || peaks.size() < 2 || highest <= 0
                ? ""
                : " (peak " + Table.decimal(100 * own.mean() / highest, 0) + "%)";
    }

    private static String text(@Nullable Estimate estimate, DoubleFunction<String> number) {
        return estimate == null ? "-" : estimate.text(number);
    }
}
