package weft.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import weft.predict.PlacementSearch;
import weft.predict.PlacementSearch.Candidate;
import weft.report.PredictionView;
import weft.report.Table;
import weft.setup.NetworkDesign;

/**
 * What {@code weft place} found.
 *
 * @param file where the placement was written
 */
record PlaceReport(NetworkDesign design, Candidate found, Path file, Finishes predicted, Optional<Finishes> simulated) {

    /** The default's figures are absent if the faults leave one of its messages without a path. */
    record Finishes(
            @Nullable Long defaultFinishCycle,
            long finishCycle,
            @Nullable Double gain) {
        static Finishes of(PlacementSearch.Outcome outcome, ToLongFunction<Candidate> finish) {
            Optional<Long> before = outcome.byDefault().map(finish::applyAsLong);
            long after = outcome.keepsDefault() ? before.orElseThrow() : finish.applyAsLong(outcome.found());
            return new Finishes(
                    before.orElse(null),
                    after,
                    before.map(cycle -> 1 - (double) after / cycle).orElse(null));
        }
    }

    private record Placed(
            String file,
            int ranks,
            @Nullable Long defaultFinishCycle,
            long finishCycle,
            @Nullable Double gain,
            @Nullable Finishes check) {}

    Object json() {
        return new Placed(
                file.toString(),
                found.nodes().size(),
                predicted.defaultFinishCycle,
                predicted.finishCycle,
                predicted.gain,
                simulated.orElse(null));
    }

    Table table() {
        Table table = new Table()
                .row("network", design.topology().name())
                .row(
                        "traffic",
                        Table.count(found.program().messageCount(), "message") + " among "
                                + Table.count(found.nodes().size(), "rank"));
        addRows(table, "predicted", predicted);
        simulated.ifPresent(finishes -> addRows(table, "on the twin", finishes));
        return table.row("wrote", file.toString());
    }

    private void addRows(Table table, String how, Finishes finishes) {
        Long before = finishes.defaultFinishCycle;
        table.row(
                        "in order, " + how,
                        before == null ? "the faults leave a message no path" : PredictionView.cycle(before, design))
                .row("placed, " + how, PredictionView.cycle(finishes.finishCycle, design) + verdict(finishes.gain));
    }

    private static String verdict(@Nullable Double gain) {
        if (gain == null) {
            return "";
        }
        return gain == 0
                ? ": no sooner"
                : ": " + PredictionView.percent(Math.abs(gain)) + (gain > 0 ? " sooner" : " later");
    }
}
