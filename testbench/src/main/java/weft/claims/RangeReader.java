package weft.claims;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import weft.design.Value;

/** Reads a claim's {@code [range]} or {@code [grid]}, and what its {@code [full]} adds. */
final class RangeReader {

    private static final int MOST_STEPS = 1000;
    private static final List<String> TIMES = List.of("network.link_latency", "nic.host_latency", "nic.retry_delay");

    private enum Unit {
        US
    }

    private RangeReader() {}

    /** The large runs are validated as far as their form goes, even if they are not wanted. */
    static Optional<Range> read(Keys claim, boolean full) {
        Optional<Keys> range = claim.table("range");
        Optional<Keys> grid = claim.table("grid");
        Optional<Keys> more = claim.table("full");
        if (range.isPresent() && grid.isPresent()) {
            throw grid.get().error("a claim has a [range] or a [grid], but not both");
        }
        if (range.isEmpty() && grid.isEmpty() && more.isPresent()) {
            throw more.get().error("[full] adds to a [range] or a [grid], but there is none");
        }
        return range.map(table -> range(table, more, full)).or(() -> grid.map(table -> grid(table, more, full)));
    }

    private static Range range(Keys table, Optional<Keys> more, boolean full) {
        table.allowing(List.of("key", "values", "unit"));
        String key = table.require("key", "\"traffic.load\"").text();
        Optional<Value> unit = table.find("unit");
        if (unit.map(value -> value.choice(Unit.class)).isPresent() && !TIMES.contains(key)) {
            throw unit.get().error("is only for a key in cycles (" + String.join(", ", TIMES) + ")");
        }
        List<Range.Step> steps = new ArrayList<>(steps(table, List.of()));
        more.ifPresent(large -> {
            List<Range.Step> added = steps(
                    large.allowing(List.of("values", "set")),
                    large.table("set").map(Keys::overrides).orElse(List.of()));
            steps.addAll(full ? added : List.of());
        });
        if (steps.stream().allMatch(step -> step.number().isPresent())) {
            steps.sort(Comparator.comparingDouble(step -> step.number().orElseThrow()));
        }
        return new Range(key, false, unit.isPresent(), List.copyOf(steps));
    }

    private static List<Range.Step> steps(Keys table, List<Value> overrides) {
        return list(table.require("values", "[0.1, 0.2, 0.3]")).stream()
                .map(value -> new Range.Step(value, overrides))
                .toList();
    }

    private static Range grid(Keys table, Optional<Keys> more, boolean full) {
        Map<String, List<Value>> axes = new LinkedHashMap<>();
        table.overrides().forEach(axis -> axes.put(axis.key(), new ArrayList<>(list(axis))));
        for (Value axis : more.map(Keys::overrides).orElse(List.of())) {
            List<Value> added = list(axis);
            Optional.ofNullable(axes.get(axis.key()))
                    .orElseThrow(() -> axis.error("is in [full], but not in the [grid]"))
                    .addAll(full ? added : List.of());
        }
        if (axes.isEmpty() || axes.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_STEPS) {
            throw table.error("a [grid] must have from 1 to " + MOST_STEPS + " combinations");
        }
        List<List<Value>> combinations = List.of(List.of());
        for (List<Value> axis : axes.values()) {
            combinations = combinations.stream()
                    .flatMap(others -> axis.stream()
                            .map(value -> Stream.concat(others.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return new Range(
                String.join(", ", axes.keySet()),
                true,
                false,
                combinations.stream()
                        .map(values -> new Range.Step(
                                new Value(
                                        "",
                                        values.stream()
                                                .map(value -> Numerals.label(value.raw()))
                                                .collect(joining(", ")),
                                        ""),
                                values))
                        .toList());
    }

    private static List<Value> list(Value values) {
        if (!(values.raw() instanceof List<?> list) || list.isEmpty() || list.size() > MOST_STEPS) {
            throw values.mustBe("a list of 1 to " + MOST_STEPS + " values");
        }
        return values.elements();
    }
}
