package weft.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import weft.eda.Job;
import weft.files.Workspace;

/** A BookSim 2 binary, on a torus with equal sides and with Weft's default buffers. */
record BookSim(Path binary, int side, int axes) {

    double acceptedLoad(double offered, int cycles) {
        return last(run(offered, cycles), "Accepted flit rate average ?=");
    }

    /** Its own timer leaves out building the network. The run includes filling and draining it, which favours BookSim. */
    double rate(double load, int cycles) {
        String log = run(load, cycles);
        return 1e-6 * Math.pow(side, axes) * last(log, "Time taken is") / last(log, "Total run time");
    }

    private String run(double load, int cycles) {
        try (Workspace workspace = new Workspace()) {
            workspace.write("torus.cfg", String.format(Locale.ROOT, """
                    topology = torus; k = %d; n = %d; routing_function = dim_order;
                    num_vcs = 4; vc_buf_size = 8; packet_size = 4; traffic = uniform;
                    injection_rate_uses_flits = 1; injection_rate = %.5f; seed = 1;
                    sim_type = throughput; warmup_periods = 1; max_samples = 2; sample_period = %d;
                    """, side, axes, load, cycles / 2));
            return new Job(workspace.folder(), Duration.ofMinutes(30))
                    .run(binary, List.of("torus.cfg"))
                    .log();
        }
    }

    private static double last(String log, String label) {
        return Pattern.compile(label + " *([\\d.e-]+)")
                .matcher(log)
                .results()
                .reduce((earlier, later) -> later)
                .map(found -> Double.parseDouble(found.group(1)))
                .orElseThrow(() -> new IllegalStateException("BookSim did not print \"" + label + "\":\n" + log));
    }
}
