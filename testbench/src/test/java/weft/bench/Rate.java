package weft.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import weft.report.Table;

/** Million cycles of a router or switch a second: the median of some samples, and their spread. */
record Rate(double median, double least, double most) {
    /** Runs each contender in turn, round after round, so that a slow spell of the machine falls on all of them. */
    static List<Rate> inTurns(int rounds, List<Supplier<List<Double>>> contenders) {
        List<List<Double>> samples = Stream.<List<Double>>generate(ArrayList::new)
                .limit(contenders.size())
                .toList();
        for (int turn = 0; turn < rounds * contenders.size(); turn++) {
            samples.get(turn % contenders.size())
                    .addAll(contenders.get(turn % contenders.size()).get());
        }
        return samples.stream().map(Rate::of).toList();
    }

    private static Rate of(List<Double> samples) {
        double[] sorted =
                samples.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        return new Rate(
                (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2,
                sorted[0],
                sorted[sorted.length - 1]);
    }

    @Override
    public String toString() {
        return Table.decimal(median, 2) + " (" + Table.decimal(least, 2) + " to " + Table.decimal(most, 2) + ")";
    }
}
