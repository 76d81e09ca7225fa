package weft.hdl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;
import weft.netlist.Expr;
import weft.netlist.Netlist;
import weft.netlist.Signal;

/** A component with all that is below it, checked and ready to simulate or to write as Verilog. Immutable. */
public final class Circuit {
    private final Netlist netlist;
    private final Map<Expr, Signal> ports = new HashMap<>();

    private Circuit(Netlist netlist) {
        this.netlist = netlist;
        netlist.top().ports().forEach(port -> ports.put(port.leaf(), port));
    }

    /**
     * Runs every {@code build} and the design checks. A component object can be elaborated only once.
     *
     * @throws HardwareException if the description has mistakes
     */
    public static Circuit elaborate(Component<?> top) {
        return new Circuit(new Elaborator().elaborate(top));
    }

    /** The name of the top's Verilog module. */
    public String name() {
        return netlist.top().name();
    }

    @API(status = API.Status.INTERNAL)
    public Netlist netlist() {
        return netlist;
    }

    /** The port of the top that a field holds. */
    @API(status = API.Status.INTERNAL)
    public Signal port(Data<?> field) {
        Signal port = field instanceof Scalar scalar ? ports.get(scalar.expr) : null;
        if (port == null) {
            throw new IllegalArgumentException(field + " is not a port of this circuit's top, " + name());
        }
        return port;
    }

    /** The ports of the top that a field holds, in their order. */
    @API(status = API.Status.INTERNAL)
    public List<Signal> ports(Hardware field) {
        return Structure.leaves(field).stream()
                .map(leaf -> port((Data<?>) leaf.scalar()))
                .toList();
    }
}
