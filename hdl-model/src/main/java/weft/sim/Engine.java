package weft.sim;

import org.apiguardian.api.API;
import weft.netlist.Netlist;
import weft.sim.model.Model;

/** A way to run circuits: {@link #interpreter()}, or the much faster {@code Twin.engine()}. Only Weft implements it. */
public interface Engine {
    /** The reference: small, slow, and ready at once. */
    static Engine interpreter() {
        return Interpreter::new;
    }

    @API(status = API.Status.INTERNAL)
    Model load(Netlist netlist);
}
