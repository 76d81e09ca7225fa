package weft.sim.model;

import java.math.BigInteger;
import weft.netlist.Signal;

/** What one circuit holds at a moment. All its other signals follow from this. */
public interface State {
    /** A port's value, settled after all pokes so far. */
    BigInteger peek(Signal port);

    /** A register, by its path, such as {@code inputs_0.freed_q}. */
    BigInteger register(String path);

    /** A word of a memory, by the memory's path. The address is below its depth. */
    BigInteger word(String memory, int address);
}
