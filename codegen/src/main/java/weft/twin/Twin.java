package weft.twin;

import weft.netlist.Flat;
import weft.sim.Engine;
import weft.twin.lazy.LazyModel;

/** The fast engine, for {@code Simulation.start(component, Twin.engine())}. */
public final class Twin {
    private Twin() {}

    public static Engine engine() {
        return netlist -> new LazyModel(Flat.of(netlist));
    }
}
