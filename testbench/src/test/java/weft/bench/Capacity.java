package weft.bench;

import java.util.Optional;
import weft.setup.NetworkDesign;
import weft.study.Execution;
import weft.study.Plan;
import weft.study.Progress;
import weft.study.Saturation;
import weft.study.Study;
import weft.verilog.Verilog;

/** What {@code weft saturate} finds for a network: its saturation load, and its latency in cycles without load. */
record Capacity(double load, double latency) {
    private static final int LEAST_WARMUP = 400;
    private static final int WARMUP_LATENCIES = 10;

    /** The search takes up to minutes, so its result is cached by the design and the design's Verilog. */
    static Capacity of(Contest contest, NetworkDesign design, Verilog verilog) {
        String key = String.join(
                "\n",
                "saturation",
                contest.source(),
                contest.settings().toString(),
                Remembered.digest(verilog.files()));
        return Remembered.orElse(key, Capacity.class, () -> {
            System.out.println("Searching for the saturation load of " + contest.name() + ", once.");
            Execution execution =
                    new Execution(Optional.empty(), Runtime.getRuntime().availableProcessors());
            Plan plan = new Plan(TwinRun.SEED, Optional.empty(), Optional.empty(), Optional.empty(), execution);
            Saturation found = new Study(design).saturation(design, plan, Progress.NONE);
            return new Capacity(found.saturationLoad(), found.zeroLoadLatency());
        });
    }

    /** The cycles that an empty network gets to reach its steady state. */
    int warmup() {
        return Math.max(LEAST_WARMUP, (int) (WARMUP_LATENCIES * latency));
    }
}
