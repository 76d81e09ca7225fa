package weft.sim.model;

import java.util.BitSet;
import java.util.function.Supplier;
import weft.netlist.Signal;

/** The ports of many alike things in a running network, each thing having a number: the cells of an array, or the nodes. */
public interface Ports {
    ArrayModel.Probe port(Signal port);

    /** Follows a one-bit output. Each call of the result gives the numbers at which it is set; do not change them. */
    Supplier<BitSet> watch(Signal output);
}
