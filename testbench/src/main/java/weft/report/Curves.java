package weft.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.study.Completion;
import weft.study.Intervals;
import weft.study.Latency;
import weft.study.Measurement;
import weft.study.NicFigures;
import weft.study.Omissions;
import weft.study.Saturation;
import weft.sweep.Point;
import weft.sweep.Variation;

/**
 * A sweep's points arranged for plotting: one key along the x axis, a curve for each combination of the others, and the
 * seeds of a point merged.
 *
 * @param key the load if it varies, or else the first key that does
 */
record Curves(String key, List<Curve> curves) {
    private static final String LOAD = "traffic.load";

    record Curve(String name, List<Mark> marks) {}

    /**
     * One place on a curve.
     *
     * @param point the index of its first point
     * @param ci95 of one run's batches, or if there are several seeds, of their means
     * @param saturated whether any seed was
     * @param doubt why its figures should not be taken at face value, if there is a reason
     */
    record Mark(
            String x,
            int point,
            int seeds,
            @Nullable Double latency,
            @Nullable Double ci95,
            double accepted,
            boolean saturated,
            @Nullable String doubt,
            @Nullable Double saturationLoad,
            @Nullable Double finish,
            @Nullable Double flowControl,
            @Nullable Double flowControlEndToEnd) {}

    static Curves of(List<Point> points) {
        List<String> keys = List.copyOf(points.get(0).values().keySet());
        String key = keys.contains(LOAD)
                ? LOAD
                : keys.stream()
                        .filter(other -> !other.equals(Variation.SEED))
                        .findFirst()
                        .orElse(Variation.SEED);
        Map<String, Map<String, List<Integer>>> grouped = new LinkedHashMap<>();
        for (int index = 0; index < points.size(); index++) {
            Map<String, String> values = points.get(index).values();
            String name = keys.stream()
                    .filter(other -> !other.equals(key) && !other.equals(Variation.SEED))
                    .map(other -> other.substring(other.indexOf('.') + 1) + " " + values.get(other))
                    .collect(joining(", "));
            if (points.get(index).outcome() != null) {
                grouped.computeIfAbsent(name, curve -> new LinkedHashMap<>())
                        .computeIfAbsent(values.getOrDefault(key, ""), x -> new ArrayList<>())
                        .add(index);
            }
        }
        List<Curve> curves = new ArrayList<>();
        grouped.forEach((name, byX) -> curves.add(new Curve(
                name,
                byX.entrySet().stream()
                        .map(seeds -> mark(seeds.getKey(), seeds.getValue(), points))
                        .toList())));
        return new Curves(key, curves);
    }

    private static Mark mark(String x, List<Integer> indices, List<Point> points) {
        List<Measurement> runs = indices.stream()
                .flatMap(index -> points.get(index).measurement().stream())
                .toList();
        List<Latency> latencies = runs.stream()
                .map(run -> run.delays().latency())
                .filter(Objects::nonNull)
                .toList();
        double[] means = latencies.stream().mapToDouble(Latency::mean).toArray();
        return new Mark(
                x,
                indices.get(0),
                runs.size(),
                mean(Arrays.stream(means)),
                means.length > 1
                        ? Double.valueOf(Intervals.halfWidth(means))
                        : latencies.stream().findFirst().map(Latency::ci95).orElse(null),
                runs.stream()
                        .mapToDouble(run -> run.throughput().acceptedLoad())
                        .average()
                        .orElseThrow(),
                runs.stream().anyMatch(run -> run.throughput().saturated()),
                doubt(indices.stream().map(points::get).toList()),
                mean(indices.stream()
                        .flatMap(index -> points.get(index).saturation().stream())
                        .mapToDouble(Saturation::saturationLoad)),
                mean(runs.stream()
                        .map(run ->
                                run.ofMessages().map(Completion::finishCycle).orElse(null))
                        .filter(Objects::nonNull)
                        .mapToDouble(Long::doubleValue)),
                nicMean(indices, points, NicFigures::flowControlLatency),
                nicMean(indices, points, NicFigures::flowControlLatencyEndToEnd));
    }

    private static @Nullable String doubt(List<Point> seeds) {
        Stream<String> omitted = seeds.stream()
                .flatMap(point -> point.omissions().stream())
                .filter(omissions -> !omissions.warnings().isEmpty())
                .map(Omissions::text);
        Stream<String> unsteady = seeds.stream()
                .flatMap(point -> point.measurement().stream())
                .filter(run -> !run.isSteady())
                .map(run -> run.window().steady() == null ? "not checked for steadiness" : "not steady");
        String text = Stream.concat(unsteady, omitted).distinct().collect(joining("; "));
        return text.isEmpty() ? null : text;
    }

    private static @Nullable Double nicMean(
            List<Integer> indices, List<Point> points, Function<NicFigures, @Nullable Latency> latency) {
        return mean(indices.stream()
                .flatMap(index -> points.get(index).nic().map(latency).stream())
                .mapToDouble(Latency::mean));
    }

    private static @Nullable Double mean(DoubleStream values) {
        return values.average().stream().boxed().findFirst().orElse(null);
    }
}
