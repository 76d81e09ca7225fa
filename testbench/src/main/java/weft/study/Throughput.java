package weft.study;

import static weft.study.Figure.Better.MORE;
import static weft.study.Figure.Trait.OF_THE_DESIGN;

import org.jspecify.annotations.Nullable;

/**
 * How much a run's senders offered, and how much the network carried.
 *
 * @param channelLoadLimit the offered load at which the busiest channel would be full; absent where the pairs are too many, or the
 *     paths are not known
 */
public record Throughput(
        @Figure(value = MORE, traits = OF_THE_DESIGN) double offeredLoad,
        @Figure(MORE) double acceptedLoad,
        boolean saturated,

        @Figure(value = MORE, traits = OF_THE_DESIGN) @Nullable
        Double channelLoadLimit) {}
