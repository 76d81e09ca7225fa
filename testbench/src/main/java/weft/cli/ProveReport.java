package weft.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import weft.files.Spelling;
import weft.formal.Bench;
import weft.formal.Finding;
import weft.report.Table;

/**
 * What {@code weft prove} found.
 *
 * @param folder where the counterexamples' waveforms are
 */
record ProveReport(String yosys, List<Bench> benches, List<Found> found, Path folder) {

    /** A finding, and the bench that it is about. */
    record Found(Bench bench, Finding finding) {
        String waveform() {
            return bench.waveformOf(finding.property());
        }
    }

    private record Failure(int cycle, String instance, String waveform) {}

    private record Row(
            String part,
            String name,
            String result,
            @Nullable String source,
            @Nullable Integer cycles,
            @Nullable Failure counterexample) {}

    private record Omission(String part, String name) {}

    private record Proof(
            String result,
            String yosys,
            List<Row> properties,
            List<Omission> notTried,
            @Nullable List<String> scope) {}

    Finding.Result worst() {
        return found.stream()
                .map(one -> one.finding().result())
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    Object json() {
        return new Proof(Spelling.of(worst()), yosys, rows(), omissions(), scope().isEmpty() ? null : scope());
    }

    private List<String> scope() {
        return benches.stream()
                .flatMap(bench -> bench.scope().stream())
                .distinct()
                .toList();
    }

    String text() {
        Table table = new Table();
        List<Row> rows = rows();
        rows.forEach(row -> add(table, row));
        omissions().forEach(omission -> table.row(omission.part(), "not tried", omission.name()));
        String advice = rows.stream().anyMatch(row -> row.cycles() != null)
                ? "A bounded result is no proof. Unless a warning gives another cause, add a check that rules out the unreachable states, or raise "
                        + ProveCommand.DEPTH + " or " + ProveCommand.TIMEOUT + ".\n"
                : "";
        return table + "\n" + counts() + ", by " + yosys + "\n" + advice
                + scope().stream().map(line -> line + "\n").collect(joining());
    }

    private static void add(Table table, Row row) {
        table.row(row.part(), row.result(), row.name() + (row.source() == null ? "" : " (" + row.source() + ")"));
        Failure failure = row.counterexample();
        if (failure != null) {
            table.row(
                    "",
                    "",
                    "  in cycle " + failure.cycle() + ", in " + failure.instance() + "; see " + failure.waveform());
        } else if (row.cycles() != null) {
            table.row(
                    "",
                    "",
                    row.cycles() == 0
                            ? "  the time ran out before the first cycle was settled"
                            : "  holds for the first " + Table.count(row.cycles(), "cycle") + "; later ones are open");
        }
    }

    private String counts() {
        return found.stream()
                .collect(groupingBy(one -> one.finding().result(), TreeMap::new, counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + Spelling.of(count.getKey()))
                .collect(joining(", "));
    }

    private List<Row> rows() {
        return found.stream().map(this::row).toList();
    }

    private Row row(Found one) {
        Finding finding = one.finding();
        return new Row(
                one.bench().name(),
                finding.property().name(),
                Spelling.of(finding.result()),
                finding.property().source().map(Object::toString).orElse(null),
                finding.result() == Finding.Result.BOUNDED ? finding.cycles() : null,
                finding.counterexample()
                        .map(run -> new Failure(
                                finding.cycles(),
                                run.instance(),
                                folder.resolve(one.waveform()).toString()))
                        .orElse(null));
    }

    private List<Omission> omissions() {
        return benches.stream()
                .flatMap(bench -> bench.notTried().stream().map(name -> new Omission(bench.name(), name)))
                .toList();
    }
}
