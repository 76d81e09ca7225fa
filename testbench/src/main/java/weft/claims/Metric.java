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
import weft.study.Outcome;
import weft.study.RouteFigures;

/** A number among the JSON fields of {@code simulate}, such as {@code latency.p99}, or one of those of {@code describe}. */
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
                        Stream.of(Measurement.class, NicFigures.class, RouteFigures.class)
                                .flatMap(part -> fields(part, "")),
                        OF_GRAPH.keySet().stream().sorted())
                .toList();
        String name = value.text().strip().toLowerCase(Locale.ROOT);
        if (!known.contains(name)) {
            String meant = known.contains(name + ".mean") ? name + ".mean" : Spelling.nearest(name, known);
            throw value.error("names " + value.text()
                    + ", which is no number that weft simulate --json gives. The nearest is " + meant + ".");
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
        if (design.nic().isEmpty() && fields(NicFigures.class, "").anyMatch(name::equals)) {
            return Optional.of("a [nic]");
        }
        if (design.chips() instanceof Chips.Routers
                && fields(RouteFigures.class, "").anyMatch(name::equals)) {
            return Optional.of("a [switch]");
        }
        if (name.contains("_groups.")
                && design.topology().grid().filter(grid -> grid.groups() > 0).isEmpty()) {
            return Optional.of("the groups of tofu or mesh-ibt");
        }
        return Optional.of("the pattern incast or all-to-all")
                .filter(need -> design.traffic().collective().isEmpty() && name.matches("finish_.*|bytes_delivered"));
    }

    /** Otherwise it is a time or a cost. */
    boolean moreIsBetter() {
        return name.matches(".*(_load|_limit|_delivered)|mean_paths");
    }

    /** What a network accepts can be measured whether or not its source queues are steady. */
    boolean needsSteadyState() {
        return !name.equals("accepted_load") && !isOfGraph();
    }

    boolean isOfGraph() {
        return OF_GRAPH.containsKey(name);
    }

    /** Its value, or not a number if the design's run has none. Only a metric of the graph can do without that run. */
    double of(NetworkDesign design, Optional<Outcome> run) {
        ToDoubleFunction<NetworkDesign> ofGraph = OF_GRAPH.get(name);
        return ofGraph == null ? in(run.orElseThrow()) : ofGraph.applyAsDouble(design);
    }

    private double in(Outcome outcome) {
        // The wait in the source queues is in these, and in saturation it grows for ever.
        if (outcome.measurement().saturated() && (name.startsWith("latency") || name.endsWith(".mean_latency"))) {
            return Double.POSITIVE_INFINITY;
        }
        JsonElement field = outcome.fields();
        for (String step : name.split("\\.", -1)) {
            field = field.getAsJsonObject().get(step);
            if (field == null) {
                return Double.NaN;
            }
        }
        return field.getAsDouble();
    }
}
