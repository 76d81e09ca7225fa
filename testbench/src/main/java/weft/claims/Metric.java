package weft.claims;

import com.google.gson.JsonElement;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.design.Value;
import weft.netlist.Identifiers;
import weft.study.Measurement;
import weft.study.NicFigures;
import weft.study.Outcome;

/** A number among the JSON fields of {@code simulate}, such as {@code latency.p99}. */
public record Metric(String name) {

    static Metric read(Value value) {
        List<String> known = Stream.concat(fields(Measurement.class, ""), fields(NicFigures.class, ""))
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
        return Optional.of("the pattern incast or all-to-all")
                .filter(need -> design.traffic().collective().isEmpty()
                        && List.of("finish_cycle", "bytes_delivered").contains(name));
    }

    /** Its value in a run, or why the run has none. */
    Sample in(Outcome outcome) {
        // The source queues' wait is in these, and in saturation it only says how long the run was.
        if (outcome.measurement().saturated() && (name.startsWith("latency.") || name.endsWith(".mean_latency"))) {
            return Sample.missing("saturated");
        }
        JsonElement field = outcome.fields();
        for (String step : name.split("\\.", -1)) {
            field = field.getAsJsonObject().get(step);
            if (field == null) {
                return Sample.missing("a run gave no " + name);
            }
        }
        return Sample.of(field.getAsDouble());
    }
}
