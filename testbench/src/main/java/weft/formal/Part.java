package weft.formal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import weft.netlist.Definition;
import weft.netlist.Identifiers;
import weft.netlist.Signal;
import weft.netlist.Storage;

/**
 * One instance in a circuit. Its children and signals go by their Verilog names.
 *
 * @param path for messages, such as {@code top.inputs_0.vcs_1}
 * @param prefix what flattening puts before its signals' names
 */
record Part(String path, String prefix, Definition definition) {

    /** An instance of the bench itself. */
    static Part root(String name, Definition definition) {
        return new Part(name, Identifiers.instance(name) + ".", definition);
    }

    /** Its name in its parent. */
    String name() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    List<Part> children() {
        return definition.instances().stream()
                .map(child -> new Part(
                        path + "." + child.name(),
                        prefix + Identifiers.instance(child.name()) + ".",
                        child.definition()))
                .toList();
    }

    Optional<Part> find(String name) {
        return children().stream()
                .filter(child -> child.path.equals(path + "." + name))
                .findFirst();
    }

    Part child(String name) {
        return find(name).orElseThrow(() -> lacks(name));
    }

    /** The children that one list holds. */
    List<Part> children(String list) {
        return children().stream()
                .filter(child -> child.path.substring(path.length() + 1).matches(list + "_\\d+"))
                .toList();
    }

    /** This instance and all below it, parents first. */
    Stream<Part> all() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Part::all));
    }

    boolean is(Class<?> component) {
        return definition.origin().className().equals(component.getName());
    }

    /** The names of the ports and registers that match a pattern, in order of declaration. */
    List<String> signals(String pattern) {
        return definition.signals().stream()
                .map(Signal::name)
                .filter(name -> name.matches(pattern))
                .toList();
    }

    Net net(String name) {
        return definition.signals().stream()
                .filter(signal -> signal.name().equals(name))
                .findFirst()
                .map(signal -> new Net(prefix + name, signal.width()))
                .orElseThrow(() -> lacks(name));
    }

    /** A bit for each of its checks. */
    Net checkFails() {
        return new Net(prefix + Identifiers.CHECK_FAILS, definition.checks().size());
    }

    Storage memory(String name) {
        return definition.rams().stream()
                .filter(ram -> ram.name().equals(name))
                .findFirst()
                .orElseThrow(() -> lacks(name))
                .storage();
    }

    private IllegalStateException lacks(String name) {
        return new IllegalStateException("a proof reads " + path + "." + name + ", which does not exist");
    }
}
