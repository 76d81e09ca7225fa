package weft.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import weft.report.Table;

/**
 * The contenders' rates on one circuit at one load. A single instance has no load.
 *
 * @param load what the twin was offered and what it accepted, in its samples
 * @param verilatorVersion the version that won the trial
 * @param verilatorTrial the rate of each version in the trial
 */
record Row(
        String network,
        @Nullable Load load,
        String engine,
        Rate twin,
        String verilatorVersion,
        Map<String, Rate> verilatorTrial,
        Rate verilator,
        double timesVerilator,
        @Nullable BookSimRate booksim) {
    /** BookSim's figures, and how many times as fast the twin is. */
    record BookSimRate(Load load, Rate rate, double times) {}

    /** The rates are the twin's, Verilator's, and then BookSim's if it took part. */
    static Row of(
            String network,
            @Nullable Load load,
            String engine,
            VerilatorTrial trial,
            List<Rate> rates,
            @Nullable Load booksimLoad) {
        Rate twin = rates.get(0);
        return new Row(
                network,
                load,
                engine,
                twin,
                trial.version(),
                trial.rates(),
                rates.get(1),
                twin.median() / rates.get(1).median(),
                booksimLoad == null
                        ? null
                        : new BookSimRate(
                                booksimLoad,
                                rates.get(2),
                                twin.median() / rates.get(2).median()));
    }

    static Table table(List<Row> rows) {
        Table table = new Table()
                .row(
                        "million chip-cycles/s",
                        "offered",
                        "accepted",
                        "engine",
                        "twin",
                        "Verilator",
                        "version",
                        "BookSim",
                        "x Verilator",
                        "x BookSim");
        rows.forEach(row -> table.row(
                row.network,
                row.load == null ? "-" : Table.decimal(row.load.offered(), 4),
                row.load == null ? "-" : Table.decimal(row.load.accepted(), 4),
                row.engine,
                row.twin.toString(),
                row.verilator.toString(),
                row.verilatorVersion,
                row.booksim == null ? "-" : row.booksim.rate().toString(),
                Table.decimal(row.timesVerilator, 2),
                row.booksim == null ? "-" : Table.decimal(row.booksim.times(), 1)));
        return table;
    }

    /** Prints the row by itself, with the figures that the whole table leaves out. */
    void print() {
        System.out.println(table(List.of(this))
                + verilatorTrial.entrySet().stream()
                        .map(entry -> entry.getKey() + " ran " + entry.getValue())
                        .collect(joining(", and ", "In Verilator's trial, ", ".\n"))
                + (booksim == null
                        ? ""
                        : "BookSim accepted " + Table.decimal(booksim.load().accepted(), 4) + ".\n"));
    }
}
