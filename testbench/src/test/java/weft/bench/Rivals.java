package weft.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The twin against Verilator and BookSim, one thread against one, on the same work. */
final class Rivals {
    /** The samples that each contender gives to a row. */
    static final int ROUNDS = 5;

    private Rivals() {}

    /** Measures and prints the rows whose names contain some text. */
    static List<Row> measure(List<Verilator> verilators, Optional<Path> booksim, String wanted) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Contest contest : Contest.ALL) {
            if (contest.name().contains(wanted)) {
                rows.addAll(new NetworkRace(contest, booksim).measure(verilators));
            }
        }
        if (LoneRace.NAME.contains(wanted)) {
            rows.add(new LoneRace().measure(verilators));
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("NETWORK is " + wanted + ", which is in none of the names "
                    + Contest.ALL.stream().map(Contest::name).toList() + " and " + LoneRace.NAME);
        }
        System.out.println(
                Row.table(rows) + (booksim.isEmpty() ? "BookSim was not measured: set BOOKSIM to its binary.\n" : ""));
        return rows;
    }
}
