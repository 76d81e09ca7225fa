package weft.sim.model;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import weft.netlist.Numbers;
import weft.netlist.Signal;

/** The state of a network of cells on one engine. Its cost follows the cells that are busy, not the cells that exist. */
public interface ArrayModel {
    /** One port or register, in every cell. A value of more than 64 bits comes in words, the lowest first. */
    interface Probe {
        int width();

        long get(int cell, int word);

        /** Drives an exposed input. Bits beyond its width are dropped. */
        void set(int cell, int word, long value);

        default long get(int cell) {
            return get(cell, 0);
        }

        default void set(int cell, long value) {
            set(cell, 0, value);
        }

        default int words() {
            return (width() + Long.SIZE - 1) / Long.SIZE;
        }

        default BigInteger bits(int cell) {
            return Numbers.fromWords(words(), word -> get(cell, word));
        }
    }

    Probe port(Signal port);

    /** The cell's registers by their paths, such as {@code inputs_0.freed_q}, in the order of the hierarchy. */
    Map<String, Probe> registers();

    /** A word of one of a cell's memories, by the memory's path. */
    BigInteger read(int cell, String memory, int address);

    /** The cells of the network's core, if it has one. They step with the others. */
    default Optional<ArrayModel> core() {
        return Optional.empty();
    }

    /** Follows a one-bit output. Each call of the result gives the cells where it is set; do not change them. */
    Supplier<BitSet> watch(Signal output);

    /** One clock edge. Returns the first check that failed at it; none does in reset. */
    Optional<Model.Failure> step(boolean reset);

    /** Whether steps would change nothing until an input does. */
    boolean isAsleep();
}
