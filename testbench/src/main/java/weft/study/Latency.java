package weft.study;

import org.jspecify.annotations.Nullable;

/** A summary of some latencies. The interval is the half-width, at 95%, for the mean; it is absent if too few packets were measured. */
public record Latency(
        double mean,
        double stddev,
        long p50,
        long p99,
        long max,
        @Nullable Double ci95) {}
