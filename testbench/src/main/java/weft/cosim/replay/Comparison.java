package weft.cosim.replay;

import java.util.Optional;

/**
 * The result of a replay.
 *
 * @param cycles those that were compared, up to and including a difference
 */
public record Comparison(long cycles, Optional<Difference> difference) {
    /** The first one. Its components are JSON fields of {@code cosim}. */
    public record Difference(long cycle, String signal, String twin, String verilog) {}

    static Comparison differing(long cycle, String signal, String twin, String verilog) {
        return new Comparison(cycle + 1, Optional.of(new Difference(cycle, signal, twin, verilog)));
    }
}
