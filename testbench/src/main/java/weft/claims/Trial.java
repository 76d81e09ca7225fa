package weft.claims;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.design.Assumptions;
import weft.design.NetworkDesign;
import weft.design.Value;
import weft.error.BadInputException;
import weft.study.Progress;
import weft.study.Study;

/** Puts one claim to the test. */
public final class Trial {

    private static final int MOST_BISECTIONS = 8;

    private record Tested(Range.Step step, Finding.Point point) {

        double value() {
            return step.number().orElseThrow();
        }

        double mean() {
            return requireNonNull(point.compared()).mean();
        }
    }

    private final Claim claim;
    private final Criterion criterion;

    /** By name, the design at each step. */
    private final Map<String, List<NetworkDesign>> designs = new LinkedHashMap<>();

    /** Validates every design at every step, and runs nothing. */
    public Trial(Claim claim, Consumer<String> warnings) {
        this.claim = claim;
        this.criterion = claim.criterion();
        List<List<Value>> extremes = claim.search()
                .map(search -> List.of(search.setting(search.from()), search.setting(search.to())))
                .orElse(List.of(List.of()));
        for (String name : claim.designs().keySet()) {
            designs.put(
                    name,
                    claim.steps().stream()
                            .flatMap(step ->
                                    extremes.stream().map(more -> validated(claim.design(name, step, more), name)))
                            .toList());
        }
        allDesigns().stream()
                .flatMap(design -> design.idleOverrides(false).stream())
                .distinct()
                .forEach(idle -> warnings.accept(claim.name() + ": " + idle));
    }

    private NetworkDesign validated(NetworkDesign design, String name) {
        claim.metric().obstacle(design).ifPresent(need -> {
            throw new BadInputException(claim.name() + ": the metric "
                    + claim.metric().name() + " needs " + need + ", which the design " + name + " does not have");
        });
        Study.validate(design, Runs.plan(claim, design, 0));
        return design;
    }

    public Finding run(Runs runs, Progress progress) {
        List<Supplier<Tested>> pending = claim.steps().stream()
                .map(step -> start(runs, step, claim.designs().keySet()))
                .toList();
        List<Tested> tested = new ArrayList<>();
        for (Supplier<Tested> step : pending) {
            progress.update(tested.size(), pending.size());
            tested.add(step.get());
        }
        List<Finding.Point> points = tested.stream().map(Tested::point).toList();
        Verdict verdict =
                Verdict.over(points.stream().map(Finding.Point::verdict).toList());
        List<List<Range.Step>> stretches = stretches(tested);
        List<Finding.BreakEven> breakEven = breakEven(runs, tested);
        boolean ranged = claim.range().isPresent();
        return new Finding(
                claim.name(),
                claim.statement(),
                new Wording(claim).measured(points, verdict, stretches, breakEven),
                Stream.concat(Assumptions.of(allDesigns()).stream(), claim.assumptions().stream())
                        .toList(),
                verdict,
                claim.quantity(),
                criterion,
                claim.seeds(),
                claim.range()
                        .map(range -> new Finding.Axis(range.key(), range.inMicroseconds() ? "us" : null))
                        .orElse(null),
                ranged
                        ? stretches.stream()
                                .map(steps -> List.of(
                                        steps.get(0).value().raw(),
                                        steps.get(steps.size() - 1).value().raw()))
                                .toList()
                        : null,
                ranged ? breakEven : null,
                points,
                steadyKeys(),
                claim.lines());
    }

    /** The result waits for the runs. */
    private Supplier<Tested> start(Runs runs, Range.Step step, Collection<String> names) {
        Map<String, List<Future<Sample>>> started = new LinkedHashMap<>();
        names.forEach(name -> started.put(name, runs.start(claim, name, step)));
        return () -> {
            Map<String, double[]> values = new LinkedHashMap<>();
            Map<String, Estimate> figures = new LinkedHashMap<>();
            Map<String, Estimate> peaks = new LinkedHashMap<>();
            Set<String> gaps = new LinkedHashSet<>();
            started.forEach((name, futures) -> {
                List<Sample> samples = futures.stream().map(Runs::await).toList();
                samples.forEach(sample -> sample.gap().ifPresent(gap -> gaps.add(name + ": " + gap)));
                double[] numbers = samples.stream().mapToDouble(Sample::value).toArray();
                values.put(name, numbers);
                Estimate.of(numbers).ifPresent(estimate -> figures.put(name, estimate));
                Estimate.of(samples.stream().mapToDouble(Sample::peak).toArray())
                        .ifPresent(estimate -> peaks.put(name, estimate));
            });
            Optional<Estimate> compared = Estimate.of(IntStream.range(0, claim.seeds())
                    .mapToDouble(seed -> criterion.compared(name -> requireNonNull(values.get(name))[seed]))
                    .toArray());
            if (compared.isEmpty() && gaps.isEmpty()) {
                gaps.add("the baseline is zero");
            }
            return new Tested(
                    step,
                    new Finding.Point(
                            claim.range().isPresent() ? step.value().raw() : null,
                            figures,
                            peaks.isEmpty() ? null : peaks,
                            compared.orElse(null),
                            compared.map(criterion::judge).orElse(Verdict.UNDECIDED),
                            gaps.isEmpty() ? null : String.join("; ", gaps)));
        };
    }

    /** The runs of neighbouring steps that hold. */
    private static List<List<Range.Step>> stretches(List<Tested> tested) {
        List<List<Range.Step>> stretches = new ArrayList<>();
        boolean within = false;
        for (Tested next : tested) {
            boolean holds = next.point().verdict() == Verdict.HOLDS;
            if (holds && !within) {
                stretches.add(new ArrayList<>());
            }
            if (holds) {
                stretches.get(stretches.size() - 1).add(next.step());
            }
            within = holds;
        }
        return stretches;
    }

    /** One between each step that holds and its decided neighbour that does not. */
    private List<Finding.BreakEven> breakEven(Runs runs, List<Tested> tested) {
        List<Tested> decided = tested.stream()
                .filter(next -> next.point().verdict() != Verdict.UNDECIDED)
                .toList();
        if (!tested.stream().allMatch(next -> next.step().number().isPresent())) {
            return List.of();
        }
        return IntStream.range(1, decided.size())
                .filter(index -> decided.get(index - 1).point().verdict()
                        != decided.get(index).point().verdict())
                .mapToObj(index -> bisect(runs, decided.get(index - 1), decided.get(index)))
                .toList();
    }

    private Finding.BreakEven bisect(Runs runs, Tested first, Tested last) {
        List<String> compared = Stream.concat(Stream.of(criterion.subject()), Stream.ofNullable(criterion.baseline()))
                .toList();
        Tested lower = first;
        Tested upper = last;
        for (int done = 0; done < MOST_BISECTIONS; done++) {
            Optional<Tested> middle = claim.range()
                    .orElseThrow()
                    .between(lower.step(), upper.step())
                    .filter(step -> isValid(step, compared))
                    .map(step -> start(runs, step, compared).get())
                    .filter(found -> found.point().compared() != null);
            if (middle.isEmpty()) {
                break;
            } else if (criterion.admits(middle.get().mean()) == criterion.admits(lower.mean())) {
                lower = middle.get();
            } else {
                upper = middle.get();
            }
        }
        return interpolate(lower, upper);
    }

    /** Not every value between two valid ones is valid: a hypercube's nodes, for one. */
    private boolean isValid(Range.Step step, List<String> names) {
        try {
            names.forEach(name -> validated(claim.design(name, step, List.of()), name));
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    private Finding.BreakEven interpolate(Tested lower, Tested upper) {
        double crossed = criterion.bounds().entrySet().stream()
                .filter(bound -> bound.getKey().admits(lower.mean(), bound.getValue())
                        != bound.getKey().admits(upper.mean(), bound.getValue()))
                .mapToDouble(Map.Entry::getValue)
                .findFirst()
                .orElseThrow();
        double share = (crossed - lower.mean()) / (upper.mean() - lower.mean());
        return new Finding.BreakEven(
                lower.value() + share * (upper.value() - lower.value()), lower.value(), upper.value());
    }

    private List<NetworkDesign> allDesigns() {
        return designs.values().stream().flatMap(List::stream).toList();
    }

    private Map<String, Map<String, Object>> steadyKeys() {
        Map<String, Map<String, Object>> steady = new LinkedHashMap<>();
        designs.forEach((name, variants) -> steady.put(name, NetworkDesign.sharedKeys(variants)));
        return steady;
    }
}
