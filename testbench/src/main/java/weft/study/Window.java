package weft.study;

import static weft.study.Figure.Better.LESS;

import org.jspecify.annotations.Nullable;

/**
 * The part of a run that was measured.
 *
 * @param steady for a pattern, whether the network had stopped drifting; absent in a point that Weft 0.1.0 saved
 * @param converged for a run that chose its own length, whether it reached a tight interval or plain saturation
 * @param cycles the whole run: warm-up, measurement and drain
 */
public record Window(
        @Nullable Boolean steady,
        @Nullable Boolean converged,
        @Figure(LESS) long cycles,
        @Figure(LESS) long warmupCycles,
        @Figure(LESS) long measuredCycles) {}
