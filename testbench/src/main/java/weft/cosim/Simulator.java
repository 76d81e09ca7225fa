package weft.cosim;

/** The Verilog simulators that Weft can run. */
public enum Simulator {
    /** Compiles first, which takes a while, and then runs fast. */
    VERILATOR,
    /** Starts at once and runs slowly. It knows X, and an X on a compared signal is a mismatch. */
    ICARUS
}
