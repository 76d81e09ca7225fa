package weft.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.files.CsvWriter;
import weft.study.Measurement;
import weft.sweep.Point;
import weft.sweep.Variation;

/** A sweep as a table, with a row for each point. */
public final class ResultsCsv {
    private record Column(String name, Function<Measurement, @Nullable Object> value) {}

    private static final List<Column> COLUMNS = Stream.of(
                    Stream.of(
                            new Column("offered_load", Measurement::offeredLoad),
                            new Column("accepted_load", Measurement::acceptedLoad),
                            new Column("saturated", Measurement::saturated)),
                    latency("latency", Measurement::latency),
                    latency("network_latency", Measurement::networkLatency),
                    Stream.of(
                            new Column("mean_hops", Measurement::meanHops),
                            new Column("packets_sent", Measurement::packetsSent),
                            new Column("packets_delivered", Measurement::packetsDelivered),
                            new Column("cycles", Measurement::cycles),
                            new Column("finish_cycle", Measurement::finishCycle)))
            .flatMap(Function.identity())
            .toList();

    private ResultsCsv() {}

    public static void write(List<Point> points, Path file) throws IOException {
        List<String> keys = points.get(0).values().keySet().stream()
                .filter(key -> !key.equals(Variation.SEED))
                .toList();
        try (CsvWriter csv = new CsvWriter(file)) {
            csv.row(Stream.of(
                            keys,
                            List.of(Variation.SEED),
                            COLUMNS.stream().map(Column::name).toList(),
                            List.of("weft", "error"))
                    .flatMap(List::stream)
                    .toList());
            for (Point point : points) {
                List<Object> row =
                        new ArrayList<>(keys.stream().map(point.values()::get).toList());
                row.add(point.seed());
                COLUMNS.forEach(column ->
                        row.add(point.measurement().map(column.value()).orElse("")));
                row.add(point.weft());
                row.add(point.reason().orElse(""));
                csv.row(row);
            }
        }
    }

    private static Stream<Column> latency(String name, Function<Measurement, Measurement.@Nullable Latency> of) {
        BiFunction<String, Function<Measurement.Latency, @Nullable Object>, Column> part =
                (suffix, field) -> new Column(
                        name + "_" + suffix,
                        measurement -> Optional.ofNullable(of.apply(measurement))
                                .map(field)
                                .orElse(null));
        return Stream.of(
                part.apply("mean", Measurement.Latency::mean),
                part.apply("p50", Measurement.Latency::p50),
                part.apply("p99", Measurement.Latency::p99),
                part.apply("max", Measurement.Latency::max),
                part.apply("ci95", Measurement.Latency::ci95));
    }
}
