package weft.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import weft.files.Workspace;
import weft.report.Table;

/**
 * One command, run in turns by this checkout and by an earlier release.
 *
 * @param timeRatio this checkout's median time, over the earlier release's
 */
record Baseline(String command, Runs current, Runs earlier, double timeRatio) {
    private static final int ROUNDS = 3;

    /** The seconds of each run in ascending order, and the most memory that was resident in any, if the system tells. */
    record Runs(List<Double> seconds, @Nullable Long peakMib) {
        static Runs of(List<Launcher.Cost> costs) {
            OptionalLong peak = costs.stream()
                    .flatMapToLong(cost -> cost.peakKib().stream())
                    .max();
            return new Runs(
                    costs.stream().map(Launcher.Cost::seconds).sorted().toList(),
                    peak.isPresent() ? peak.getAsLong() >> 10 : null);
        }

        double median() {
            return seconds.get(seconds.size() / 2);
        }

        @Override
        public String toString() {
            return Table.decimal(median(), 1) + " s (" + Table.decimal(seconds.get(0), 1) + " to "
                    + Table.decimal(seconds.get(seconds.size() - 1), 1) + "), peak resident memory "
                    + (peakMib == null ? "not available" : Table.count(peakMib) + " MiB");
        }
    }

    /** Prints the result too. */
    static Baseline measure(String command, Launcher release) throws IOException, InterruptedException {
        List<Launcher.Cost> ours = new ArrayList<>();
        List<Launcher.Cost> theirs = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            // A launcher's first run may build its jar and archive its classes.
            Launcher.OWN.run("--version", workspace);
            release.run("--version", workspace);
            for (int round = 0; round < ROUNDS; round++) {
                ours.add(Launcher.OWN.run(command, workspace));
                theirs.add(release.run(command, workspace));
            }
        }
        Runs current = Runs.of(ours);
        Runs earlier = Runs.of(theirs);
        Baseline baseline = new Baseline(command, current, earlier, current.median() / earlier.median());
        System.out.println(new Table()
                .row("command", "weft " + command)
                .row("this checkout", current.toString())
                .row("the baseline", earlier.toString())
                .row("ratio of the times", Table.decimal(baseline.timeRatio(), 2)));
        return baseline;
    }
}
