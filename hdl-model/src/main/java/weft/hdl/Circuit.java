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

    /** The way from the top to each component, as the start of its members' paths. */
    private final Map<Body, String> prefixes;

    private Circuit(Netlist netlist, Map<Body, String> prefixes) {
        this.netlist = netlist;
        this.prefixes = prefixes;
        netlist.top().ports().forEach(port -> ports.put(port.leaf(), port));
    }

    /**
     * Runs every {@code build} and the design checks. A component object can be elaborated only once.
     *
     * @throws HardwareException if the description has mistakes
     */
    public static Circuit elaborate(Component<?> top) {
        Elaborator elaborator = new Elaborator();
        return new Circuit(elaborator.elaborate(top), elaborator.prefixes);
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

    /** The path by which an engine knows a register of any component in this circuit, such as {@code inputs_0.freed_q}. */
    @API(status = API.Status.INTERNAL)
    public String path(Data<?> register) {
        Declaration declared = register instanceof Scalar scalar ? scalar.declaration : null;
        if (declared == null) {
            throw new IllegalArgumentException(register + " is not declared by a component");
        }
        return prefix(declared.owner) + declared.name;
    }

    @API(status = API.Status.INTERNAL)
    public String path(Memory<?> memory) {
        return prefix(memory.owner) + memory.name;
    }

    @API(status = API.Status.INTERNAL)
    public String path(Rom<?> rom) {
        return prefix(rom.owner) + rom.name;
    }

    private String prefix(Body owner) {
        String prefix = prefixes.get(owner);
        if (prefix == null) {
            throw new IllegalArgumentException("that signal or memory is not in the circuit " + name());
        }
        return prefix;
    }
}
