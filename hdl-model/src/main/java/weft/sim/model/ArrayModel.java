package weft.sim.model;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import weft.netlist.Numbers;
import weft.netlist.Signal;

/** The state of an array of cells on one engine. Its cost follows the cells that are busy, not the cells that exist. */
public interface ArrayModel extends Ports {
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

    /** The cell's registers by their paths, such as {@code inputs_0.freed_q}, in the order of the hierarchy. */
    Map<String, Probe> registers();

    /** A word of one of a cell's memories, by the memory's path. */
    BigInteger read(int cell, String memory, int address);

    /** Hears which cells are sending a flit on one socket. A bit stands for the cell that many after {@code firstCell}. */
    interface Flits {
        /** The heads are among the flits. */
        void sent(int socket, int firstCell, long flits, long heads);
    }

    /**
     * Follows the links. For each socket there is an output that marks a flit, and one that marks a head; both are on that socket.
     * The result must be called once between any two steps, and then tells a listener what is being sent.
     */
    default Consumer<Flits> watchLinks(List<Signal> flits, List<Signal> heads) {
        List<Supplier<BitSet>> sending = flits.stream().map(this::watch).toList();
        List<Probe> marks = heads.stream().map(this::port).toList();
        return listener -> IntStream.range(0, sending.size())
                .forEach(socket -> sending.get(socket).get().stream()
                        .forEach(cell ->
                                listener.sent(socket, cell, 1, marks.get(socket).get(cell))));
    }

    /** Shows the cells the reset of the coming steps, for those whose outputs follow it within the cycle. */
    default void holdReset(boolean raised) {}

    /** One clock edge. Returns the first check that failed at it; none does in reset. */
    Optional<Model.Failure> step(boolean reset);

    /** Whether steps would change nothing until an input does. */
    boolean isAsleep();
}
