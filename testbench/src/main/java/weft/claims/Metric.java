package weft.claims;

import com.google.gson.JsonElement;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import weft.design.Chips;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.design.Value;
import weft.netlist.Identifiers;
import weft.study.Measurement;
import weft.study.NicFigures;
import weft.study.Omissions;
import weft.study.RouteFigures;
import weft.study.Saturation;

/** A number among the JSON fields of {@code simulate}, such as {@code latency.p99}, or of {@code saturate} or {@code describe}. */
record Metric(String name) {

    /** The fields of {@code describe} that need no routes. */
    private static final Map<String, ToDoubleFunction<NetworkDesign>> OF_GRAPH = Map.of(
            "nodes", design -> design.topology().nodes(),
            "links", design -> (double) design.faults().workingLinks(design.topology()),
            "ports", design -> design.topology().ports(),
            "diameter", design -> design.distances().diameter(),
            "mean_distance", design -> design.distances().mean());

    static Metric read(Value value) {
        List<String> known = Stream.concat(
                        Stream.of(
                                        Measurement.class,
                                        NicFigures.class,
                                        RouteFigures.class,
                                        Omissions.class,
                                        Saturation.class)
                                .flatMap(part -> fields(part, "")),
                        OF_GRAPH.keySet().stream().sorted())
                .toList();
        String name = value.text().strip().toLowerCase(Locale.ROOT);
        if (!known.contains(name)) {
            String meant = known.contains(name + ".mean") ? name + ".mean" : Spelling.nearest(name, known);
            throw value.error("names " + value.text()
                    + ", which is no number that weft simulate or weft saturate gives. The nearest is " + meant + ".");
        }
        return new Metric(name);
    }

    private static Stream<String> fields(Class<?> record, String prefix) {
        return Arrays.stream(record.getRecordComponents()).flatMap(component -> {
            String path = prefix + Identifiers.snakeCase(component.getName());
            Class<?> type = ClassUtils.primitiveToWrapper(component.getType());
            return type.isRecord()
                    ? fields(type, path + ".")
                    : Stream.of(path).filter(field -> Number.class.isAssignableFrom(type));
        });
    }

    /** Why no run of a design can give it, if none can. */
    Optional<String> obstacle(NetworkDesign design) {
        if (design.nic().isEmpty() && isIn(NicFigures.class)) {
            return Optional.of("a [nic]");
        }
        if (design.chips() instanceof Chips.Routers && isIn(RouteFigures.class)) {
            return Optional.of("a [switch]");
        }
        if (name.contains("_groups.")
                && design.topology().grid().filter(grid -> grid.groups() > 0).isEmpty()) {
            return Optional.of("the groups of tofu or mesh-ibt");
        }
        boolean ends = design.traffic().collective().isPresent();
        if (!ends && name.matches("finish_.*|bytes_delivered|messages_skipped")) {
            return Optional.of("the pattern incast or all-to-all");
        }
        return ends && isOfSaturation() ? Optional.of("a pattern at a load") : Optional.empty();
    }

    /** Whether a larger value is the better one. Otherwise it is a time or a cost. */
    boolean moreIsBetter() {
        return name.matches(".*(_load|_limit|_delivered)|mean_paths");
    }

    boolean isOfGraph() {
        return OF_GRAPH.containsKey(name);
    }

    boolean isOfSaturation() {
        return isIn(Saturation.class);
    }

    /** Whether it comes from a run at the design's own load. */
    boolean isOfRun() {
        return !isOfGraph() && !isOfSaturation() && !isIn(Omissions.class);
    }

    /** Whether it can look better because faults keep some traffic, or some pairs of nodes, out of it. */
    boolean canBeFlattered() {
        return !isIn(Omissions.class) && !name.matches("nodes|links|ports");
    }

    /** Whether a run gives no figure for it, because the run did not reach a steady state. */
    boolean isUnsettled(Observation seen) {
        return isOfRun()
                && !isIn(RouteFigures.class)
                && !name.matches("offered_load|channel_load_limit")
                && !isUnbounded(seen)
                && !seen.outcome().orElseThrow().measurement().isSteady();
    }

    /** Its value, or not a number if there is none. */
    double of(Observation seen) {
        ToDoubleFunction<NetworkDesign> ofGraph = OF_GRAPH.get(name);
        if (ofGraph != null) {
            return ofGraph.applyAsDouble(seen.design());
        }
        if (isUnbounded(seen)) {
            return Double.POSITIVE_INFINITY;
        }
        JsonElement field = isUnsettled(seen) ? null : seen.fields();
        for (String step : name.split("\\.", -1)) {
            field = field == null ? null : field.getAsJsonObject().get(step);
        }
        return field == null ? Double.NaN : field.getAsDouble();
    }

    /** The wait in the source queues is part of some latencies, and in saturation that wait grows for ever. */
    private boolean isUnbounded(Observation seen) {
        return (name.startsWith("latency") || name.endsWith(".mean_latency"))
                && seen.outcome()
                        .filter(run -> run.measurement().saturated() && !run.tooShort())
                        .isPresent();
    }

    private boolean isIn(Class<?> record) {
        return fields(record, "").anyMatch(name::equals);
    }
}
