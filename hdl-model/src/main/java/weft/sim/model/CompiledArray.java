package weft.sim.model;

/** An array of cells compiled for one engine: all that its runs share, on any threads. */
public interface CompiledArray {
    /** A new run, with every cell as after reset. Its results do not depend on the threads, which it may leave unused. */
    ArrayModel start(int threads);
}
