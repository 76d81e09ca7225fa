package weft.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import weft.report.Table;

/** Million cycles of a router or switch a second: the median of some samples, and their spread. */
record Rate(double median, double least, double most) {
    /** Runs each contender in turn, round after round, so that a slow spell of the machine falls on all of them. */
    static List<Rate> inTurns(int rounds, List<? extends DoubleSupplier> contenders) {
        double[][] samples = new double[contenders.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int contender = 0; contender < contenders.size(); contender++) {
                samples[contender][round] = contenders.get(contender).getAsDouble();
            }
        }
        return Arrays.stream(samples).map(Rate::of).toList();
    }

    private static Rate of(double[] samples) {
        double[] sorted = Arrays.stream(samples).sorted().toArray();
        return new Rate(
                (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2,
                sorted[0],
                sorted[sorted.length - 1]);
    }

    @Override
    public String toString() {
        int places = median < 1 ? 3 : 2;
        return Table.decimal(median, places) + " (" + Table.decimal(least, places) + " to "
                + Table.decimal(most, places) + ")";
    }
}
