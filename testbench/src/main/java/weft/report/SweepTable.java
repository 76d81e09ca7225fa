package weft.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import weft.study.Measurement;
import weft.sweep.Point;

/** A sweep as a table for the terminal, with a row for each point. */
public final class SweepTable {
    private SweepTable() {}

    public static String of(List<Point> points, List<String> assumptions) {
        boolean messages = points.stream()
                .anyMatch(point ->
                        point.measurement().map(Measurement::finishCycle).isPresent());
        List<String> header = new ArrayList<>(points.get(0).values().keySet());
        boolean patterns = !messages
                || points.stream()
                        .flatMap(point -> point.measurement().stream())
                        .anyMatch(run -> run.finishCycle() == null);
        header.addAll(patterns ? List.of("accepted (flits/node/cycle)") : List.of());
        header.addAll(messages ? List.of("finish (cycle)") : List.of());
        header.addAll(List.of("latency (cycles)", "p99", "hops"));
        if (points.stream().anyMatch(point -> point.nic().isPresent())) {
            header.addAll(List.of("flow control", "end to end", "retries"));
        }
        Table table = new Table().row(header.toArray(String[]::new));
        for (Point point : points) {
            List<String> row = new ArrayList<>(point.values().values());
            row.addAll(point.measurement()
                    .map(run -> cells(run, patterns, messages))
                    .orElse(List.of("FAILED")));
            point.nic().ifPresent(nic -> {
                Stream.of(nic.flowControlLatency(), nic.flowControlLatencyEndToEnd())
                        .forEach(latency -> row.add(latency == null ? "-" : Summaries.mean(latency)));
                row.add(Table.count(nic.retries()));
            });
            table.row(row.toArray(String[]::new));
        }
        return table + Summaries.assumed(assumptions);
    }

    private static List<String> cells(Measurement run, boolean withLoad, boolean withFinish) {
        Measurement.Latency latency = run.saturated() ? null : run.latency();
        List<String> cells = new ArrayList<>(withLoad ? List.of(Summaries.load(run.acceptedLoad())) : List.of());
        if (withFinish) {
            cells.add(run.finishCycle() == null ? "-" : Table.count(run.finishCycle()));
        }
        cells.addAll(List.of(
                latency == null ? run.saturated() ? "saturated" : "-" : Summaries.mean(latency),
                latency == null ? "-" : Table.count(latency.p99()),
                run.meanHops() == null ? "-" : Table.decimal(run.meanHops(), 2)));
        return cells;
    }
}
