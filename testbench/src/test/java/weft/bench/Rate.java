package weft.bench;

import java.util.stream.DoubleStream;
import weft.report.Table;

/** Million router-cycles a second: the median of some samples, and their spread. */
record Rate(double median, double least, double most) {
    static Rate of(DoubleStream samples) {
        double[] sorted = samples.sorted().toArray();
        return new Rate(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }

    @Override
    public String toString() {
        return Table.decimal(median, 2) + " (" + Table.decimal(least, 2) + " to " + Table.decimal(most, 2) + ")";
    }
}
