package weft.twin;

import org.apiguardian.api.API;
import weft.netlist.CellArray;
import weft.netlist.Flat;
import weft.sim.ArrayModel;
import weft.sim.Engine;
import weft.twin.lazy.CompiledArray;
import weft.twin.lazy.LazyModel;

/** The fast engine, for {@code Simulation.start(component, Twin.engine())}. */
public final class Twin {
    private Twin() {}

    public static Engine engine() {
        return netlist -> new LazyModel(Flat.of(netlist));
    }

    /** A network, with every cell as after reset. */
    @API(status = API.Status.INTERNAL)
    public static ArrayModel load(CellArray array) {
        return new CompiledArray(array).start();
    }
}
