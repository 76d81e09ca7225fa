package weft.claims;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One step of a claim's range, judged.
 *
 * @param mean of what the bounds apply to; infinite if a latency saturated, and not a number if there is no result
 */
record Case(Range.Step step, double mean, Finding.Point point) {

    /** The subject against one baseline, or against nothing. */
    private record Match(@Nullable String baseline, double mean, Optional<Estimate> estimate, Verdict verdict) {}

    /** From each design's samples, by seed. With several baselines, the one that is least favourable counts. */
    static Case of(Claim claim, Range.Step step, Map<String, List<Sample>> samples) {
        Criterion criterion = claim.criterion();
        Match worst = (criterion.baselines().isEmpty()
                        ? Stream.of(match(criterion, samples, null))
                        : criterion.baselines().stream().map(name -> match(criterion, samples, name)))
                .min(Comparator.<Match>comparingInt(
                                match -> List.of(Verdict.DOES_NOT_HOLD, Verdict.UNDECIDED, Verdict.HOLDS)
                                        .indexOf(match.verdict()))
                        .thenComparingDouble(match -> criterion.margin(match.mean())))
                .orElseThrow();

        Set<String> notes = new LinkedHashSet<>();
        claim.range().flatMap(range -> range.peculiarity(step)).ifPresent(notes::add);
        Map<String, Set<String>> designsByNote = new LinkedHashMap<>();
        samples.forEach((name, own) -> own.stream()
                .flatMap(sample -> sample.notes().stream())
                .forEach(note -> designsByNote
                        .computeIfAbsent(note, key -> new LinkedHashSet<>())
                        .add(name)));
        designsByNote.forEach((note, names) -> notes.add(String.join(", ", names) + ": " + note));
        if (worst.estimate().isEmpty()
                && samples.values().stream()
                        .flatMap(List::stream)
                        .allMatch(sample -> Double.isFinite(sample.value()))) {
            notes.add("the baseline is zero");
        }
        Map<String, Map<String, Estimate>> shown = new LinkedHashMap<>();
        claim.shownNames()
                .forEach(name -> shown.put(
                        name, estimates(samples, sample -> sample.shown().getOrDefault(name, Double.NaN))));
        return new Case(
                step,
                worst.mean(),
                new Finding.Point(
                        claim.range().isPresent() ? step.value().raw() : null,
                        estimates(samples, Sample::value),
                        worst.estimate().orElse(null),
                        worst.baseline(),
                        worst.verdict(),
                        shown,
                        notes.isEmpty() ? null : String.join("; ", notes)));
    }

    private static Match match(Criterion criterion, Map<String, List<Sample>> samples, @Nullable String baseline) {
        List<Sample> own = requireNonNull(samples.get(criterion.subject()));
        double[] compared = IntStream.range(0, own.size())
                .mapToDouble(seed -> criterion.compared(
                        own.get(seed).value(),
                        baseline == null
                                ? Double.NaN
                                : requireNonNull(samples.get(baseline))
                                        .get(seed)
                                        .value()))
                .toArray();
        Optional<Estimate> estimate = Estimate.of(compared);
        return new Match(
                baseline,
                Arrays.stream(compared).sum() / compared.length,
                estimate,
                estimate.map(criterion::judge).orElseGet(() -> criterion.judgeEach(compared)));
    }

    private static Map<String, Estimate> estimates(Map<String, List<Sample>> samples, ToDoubleFunction<Sample> number) {
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        samples.forEach(
                (name, own) -> Estimate.of(own.stream().mapToDouble(number).toArray())
                        .ifPresent(estimate -> estimates.put(name, estimate)));
        return estimates;
    }

    Verdict verdict() {
        return point.verdict();
    }

    /** Its place in a range of numbers. */
    double at() {
        return step.number().orElseThrow();
    }
}
