package weft.claims;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts what a trial found into a sentence or two. */
record Wording(Claim claim) {

    String measured(
            List<Finding.Point> points,
            Verdict verdict,
            List<List<Range.Step>> stretches,
            List<Finding.BreakEven> breakEven) {
        Criterion criterion = claim.criterion();
        List<Estimate> found = points.stream()
                .map(Finding.Point::compared)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingDouble(Estimate::mean))
                .toList();
        if (found.isEmpty()) {
            return "no result (" + points.get(0).note() + ")";
        }
        String figures = found.size() == 1
                ? found.get(0).text(criterion::number)
                : Stream.of(found.get(0), found.get(found.size() - 1))
                        .map(estimate -> criterion.number(estimate.mean()))
                        .distinct()
                        .collect(joining(" to "));
        return criterion.title() + ": " + figures
                + claim.range()
                        .map(range -> where(range, verdict, stretches, breakEven))
                        .orElse("");
    }

    private static String where(
            Range range, Verdict verdict, List<List<Range.Step>> stretches, List<Finding.BreakEven> breakEven) {
        String unit = range.inMicroseconds() ? " us" : "";
        StringBuilder text = new StringBuilder(", for " + range.key() + " = " + span(range.steps()) + unit);
        if (verdict != Verdict.HOLDS && !stretches.isEmpty()) {
            text.append(stretches.stream().map(Wording::span).collect(joining(" and ", "; it holds for ", unit)));
        }
        if (!breakEven.isEmpty()) {
            text.append(breakEven.stream()
                    .map(even -> Numerals.plain(new BigDecimal(even.at(), new MathContext(3)).doubleValue()))
                    .collect(joining(" and ", ", and breaks even at ", unit)));
        }
        return text.toString();
    }

    private static String span(List<Range.Step> steps) {
        return steps.size() > 1 && steps.stream().allMatch(step -> step.number().isPresent())
                ? steps.get(0).label() + " to " + steps.get(steps.size() - 1).label()
                : steps.stream().map(Range.Step::label).collect(joining(", "));
    }
}
