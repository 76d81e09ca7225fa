package weft.proof;

import static weft.hdl.Ops.listOf;

import java.util.List;
import java.util.stream.Stream;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.netlist.Definition;
import weft.netlist.Identifiers;
import weft.netlist.Signal;

/**
 * One instance in a bench: a component, with the names that it has there.
 *
 * @param path for messages, such as {@code top.inputs_0.vcs_1}
 * @param prefix what flattening puts before its signals' names
 */
public record Part(Circuit circuit, Component<?> component, Definition definition, String path, String prefix) {

    /** The top of a circuit, as an instance of the bench itself. */
    public static Part top(Circuit circuit) {
        return new Part(circuit, circuit.top(), circuit.netlist().top(), "", "").asRoot("top");
    }

    /** The same component as an instance of the bench itself, so that its inputs are free. */
    public Part asRoot(String name) {
        return new Part(circuit, component, definition, name, Identifiers.instance(name) + ".");
    }

    /** Its name in its parent. */
    public String name() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    public List<Part> children() {
        List<Component<?>> components = circuit.childrenOf(component);
        return listOf(components.size(), index -> {
            Definition.Instance child = definition.instances().get(index);
            return new Part(
                    circuit,
                    components.get(index),
                    child.definition(),
                    path + "." + child.name(),
                    prefix + Identifiers.instance(child.name()) + ".");
        });
    }

    /** This instance and all below it, parents first. */
    public Stream<Part> all() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Part::all));
    }

    /** The instance of a component, which must be this one or lie below it. */
    public Part find(Component<?> wanted) {
        return all().filter(part -> part.component.equals(wanted)).findFirst().orElseThrow();
    }

    /** One of the signals of its definition. */
    public Net net(Signal signal) {
        return new Net(prefix + signal.name(), signal.width());
    }

    /** A bit for each of its checks. */
    public Net checkFails() {
        return new Net(prefix + Identifiers.CHECK_FAILS, definition.checks().size());
    }
}
