package weft.claims;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import weft.design.BuiltIn;
import weft.design.Settings;
import weft.design.Spelling;
import weft.design.Value;
import weft.study.Plan;

/** Validates a claim file. */
final class ClaimReader {

    private static final List<String> KEYS = List.of(
            "claim",
            "design",
            "metric",
            "subject",
            "baseline",
            "compare",
            "at_least",
            "above",
            "at_most",
            "below",
            "seeds",
            "warmup",
            "cycles",
            "assumptions",
            "set",
            "designs",
            "range",
            "full",
            "smallest",
            "lines");

    private static final int MOST_SEEDS = 1000;
    private static final int MOST_STEPS = 1000;

    private enum Unit {
        US
    }

    private final Keys keys;
    private final Optional<Path> folder;

    /** Design files are looked for in the folder; without one, only the built-in designs are known. */
    ClaimReader(Keys keys, Optional<Path> folder) {
        this.keys = keys;
        this.folder = folder;
    }

    Claim read(String name, boolean full) {
        if (keys.names().contains("network")) {
            throw keys.error(
                    "this is a design file, not a claim. A claim names its design, as in design = \"my-network.toml\".");
        }
        keys.allowing(KEYS);
        String statement =
                keys.require("claim", "\"Four channels carry more than two\"").text();
        Map<String, Settings> designs = designs();
        Optional<Range> range = keys.table("range").map(table -> range(table, full));
        Optional<Keys> lines = keys.table("lines");
        if (range.isEmpty() && keys.names().contains("full")) {
            throw keys.table("full").orElseThrow().error("[full] adds to a [range], but there is none");
        }
        if (lines.isPresent()
                && !range.map(over -> over.steps().stream()
                                .allMatch(step -> step.number().isPresent()))
                        .orElse(false)) {
            throw lines.get().error("[lines] needs a [range] of numbers");
        }
        Map<String, Double> factors = new LinkedHashMap<>();
        lines.ifPresent(table -> table.names()
                .forEach(line -> factors.put(line, table.require(line, "1").number())));
        return new Claim(
                name,
                statement,
                designs,
                Metric.read(keys.require("metric", "\"latency.mean\"")),
                keys.table("smallest").map(ClaimReader::search),
                criterion(List.copyOf(designs.keySet())),
                range,
                factors,
                keys.find("seeds").map(value -> value.integer(2, MOST_SEEDS)).orElse(3),
                keys.find("warmup").map(value -> value.whole(0, Plan.MOST_CYCLES)),
                keys.find("cycles").map(value -> value.whole(1, Plan.MOST_CYCLES)),
                keys.find("assumptions")
                        .map(value -> value.elements().stream().map(Value::text).toList())
                        .orElse(List.of()));
    }

    private Map<String, Settings> designs() {
        List<Value> shared = keys.table("set").map(Keys::overrides).orElse(List.of());
        Map<String, Settings> designs = new LinkedHashMap<>();
        keys.table("designs")
                .ifPresent(all -> all.names().forEach(name -> {
                    Keys own = all.table(name).orElseThrow();
                    Value base = own.find("design").orElseGet(() -> keys.require("design", "\"torus\""));
                    designs.put(name, load(base).with(shared).with(own.overrides("design")));
                }));
        if (designs.isEmpty()) {
            Value base = keys.require("design", "\"torus\"");
            designs.put(base.text(), load(base).with(shared));
        }
        return designs;
    }

    private Settings load(Value design) {
        Optional<Path> file = folder.map(here -> here.resolve(design.text())).filter(Files::isRegularFile);
        return file.map(Settings::read)
                .or(() -> Spelling.parse(BuiltIn.class, design.text()).map(Settings::of))
                .orElseThrow(() -> design.mustBe("a design file, from the claim's own folder, or a built-in design ("
                        + Spelling.list(BuiltIn.class) + ")"));
    }

    private Criterion criterion(List<String> designs) {
        Function<Value, String> design = value -> designs.stream()
                .filter(value.text()::equals)
                .findFirst()
                .orElseThrow(() -> value.mustBe("one of the designs (" + String.join(", ", designs) + ")"));
        String subject = designs.size() == 1 && keys.find("subject").isEmpty()
                ? designs.get(0)
                : design.apply(keys.require("subject", '"' + designs.get(0) + '"'));
        Optional<String> baseline = keys.find("baseline").map(design);
        if (baseline.equals(Optional.of(subject))) {
            throw keys.require("baseline", "").error("is the subject itself");
        }
        Criterion.Comparison compare = (baseline.isPresent()
                        ? Optional.of(keys.require("compare", "\"ratio\""))
                        : keys.find("compare"))
                .map(value -> value.choice(Criterion.Comparison.class))
                .orElse(Criterion.Comparison.VALUE);
        if (baseline.isPresent() == (compare == Criterion.Comparison.VALUE)) {
            throw keys.require("compare", "")
                    .error("is " + Spelling.of(compare) + ", which "
                            + (baseline.isPresent() ? "takes no baseline" : "needs a baseline"));
        }
        return new Criterion(subject, baseline.orElse(null), compare, bounds(compare));
    }

    private Map<Criterion.Bound, Double> bounds(Criterion.Comparison compare) {
        Map<Criterion.Bound, Double> bounds = new EnumMap<>(Criterion.Bound.class);
        for (Criterion.Bound bound : Criterion.Bound.values()) {
            keys.find(bound.toString()).ifPresent(value -> {
                if (compare == Criterion.Comparison.REDUCTION && value.number() > 1) {
                    throw value.mustBe("a share, such as 0.25 for a reduction of 25%");
                }
                bounds.forEach((other, limit) -> {
                    if (other.isLower() == bound.isLower()
                            || !other.admits(value.number(), limit)
                            || !bound.admits(limit, value.number())) {
                        throw value.error("cannot stand beside " + other + " = " + Numerals.plain(limit));
                    }
                });
                bounds.put(bound, value.number());
            });
        }
        if (bounds.isEmpty()) {
            throw keys.error("a claim needs a bound: at_least, above, at_most or below");
        }
        return bounds;
    }

    private Range range(Keys table, boolean full) {
        table.allowing(List.of("key", "values", "unit"));
        String key = table.require("key", "\"traffic.load\"").text();
        boolean inMicroseconds =
                table.find("unit").map(unit -> unit.choice(Unit.class)).isPresent();
        List<Range.Step> steps = new ArrayList<>(steps(table, List.of()));
        keys.table("full").ifPresent(more -> {
            List<Range.Step> large = steps(
                    more.allowing(List.of("values", "set")),
                    more.table("set").map(Keys::overrides).orElse(List.of()));
            steps.addAll(full ? large : List.of());
        });
        if (steps.stream().allMatch(step -> step.number().isPresent())) {
            steps.sort(Comparator.comparingDouble(step -> step.number().orElseThrow()));
        }
        return new Range(key, inMicroseconds, List.copyOf(steps));
    }

    private static List<Range.Step> steps(Keys table, List<Value> overrides) {
        Value values = table.require("values", "[0.1, 0.2, 0.3]");
        if (!(values.raw() instanceof List<?> list) || list.isEmpty() || list.size() > MOST_STEPS) {
            throw values.mustBe("a list of 1 to " + MOST_STEPS + " values");
        }
        return values.elements().stream()
                .map(value -> new Range.Step(value, overrides))
                .toList();
    }

    private static Search search(Keys table) {
        table.allowing(List.of("key", "from", "to", "keeps"));
        Value key = table.require("key", "\"nic.buffers\"");
        long from = table.find("from")
                .map(value -> value.whole(1, Integer.MAX_VALUE))
                .orElse(1L);
        return new Search(
                key.text(),
                from,
                table.require("to", "1024").whole(from, Integer.MAX_VALUE),
                table.require("keeps", "0.95").between(new BigDecimal("0.01"), 1),
                key.origin());
    }
}
