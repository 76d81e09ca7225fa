package weft.sim.model;

import java.util.List;
import weft.netlist.Assembly;

/** A network whose arrays are compiled: all that its runs share, on any threads. */
public record CompiledNetwork(Assembly assembly, List<CompiledArray> arrays) {
    /** A new run, with every cell as after reset. Its results do not depend on the threads, which it may leave unused. */
    public NetworkModel start(int threads) {
        return new NetworkModel(
                assembly, arrays.stream().map(array -> array.start(threads)).toList());
    }
}
