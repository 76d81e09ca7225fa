package weft.sim.model;

import java.util.List;
import weft.netlist.Assembly;
import weft.netlist.Enables;

/** A network whose arrays are compiled: all that its runs share, on any threads. */
public record CompiledNetwork(Assembly assembly, List<CompiledArray> arrays) {
    /** A new run, with every cell as after reset. Its results do not depend on the threads, which it may leave unused. */
    public NetworkModel start(int threads) {
        NetworkModel model = new NetworkModel(
                assembly, arrays.stream().map(array -> array.start(threads)).toList());
        for (int done = 0; done < Enables.startingReset(assembly.clocking()); done++) {
            model.step(true);
        }
        model.holdReset(false);
        return model;
    }
}
