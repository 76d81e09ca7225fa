package weft.network;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import weft.study.Latency;
import weft.study.Measurement;
import weft.study.Outcome;

/** What a run found. Loads are in flits for each node and cycle, and times are in cycles. */
public final class Result {
    private final Measurement run;
    private final List<String> warnings;

    Result(Outcome outcome) {
        run = outcome.measurement();
        warnings = List.copyOf(outcome.warnings());
    }

    public double offeredLoad() {
        return run.throughput().offeredLoad();
    }

    public double acceptedLoad() {
        return run.throughput().acceptedLoad();
    }

    /** Whether the load is too high, so that the senders' queues grow for ever. */
    public boolean saturated() {
        return run.throughput().saturated();
    }

    /** Whether the network had stopped drifting. If it had not, the figures may be those of a transient. */
    public boolean steady() {
        return run.isSteady();
    }

    /**
     * The mean time from a packet's creation until its last flit leaves the network. It is absent in saturation, where it has no bound,
     * and if no packet was measured.
     */
    public OptionalDouble meanLatency() {
        Latency latency = run.delays().latency();
        return latency == null || saturated() ? OptionalDouble.empty() : OptionalDouble.of(latency.mean());
    }

    /** The mean number of links that a packet crossed, as counted on the hardware's links. It is absent if no packet was measured. */
    public OptionalDouble meanHops() {
        Double hops = run.delays().meanHops();
        return hops == null ? OptionalDouble.empty() : OptionalDouble.of(hops);
    }

    /** What makes the figures doubtful, in words. */
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "accepted %.3f of %.3f", acceptedLoad(), offeredLoad())
                + (saturated() ? ", saturated" : "")
                + (meanLatency().isPresent()
                        ? String.format(
                                Locale.ROOT,
                                ", mean latency %.2f",
                                meanLatency().getAsDouble())
                        : "")
                + warnings.stream().map(warning -> "; " + warning).collect(joining());
    }
}
