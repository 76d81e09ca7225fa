package weft.verilog.text;

import java.util.Map;
import java.util.Optional;

/**
 * What the modules and the files of one design are called.
 *
 * @param prefix the name that the user gave the design, if any
 * @param modules each module's name, by the name of its definition, which holds the parameters or a hash of them
 * @param firstRelease whether the logic is also written as release 0.1.0 wrote it, with numbered wires and without tables. A proof
 *     compares an edited folder with its original wire by wire, and needs this form for a folder of that release.
 */
public record Naming(Optional<String> prefix, Map<String, String> modules, boolean firstRelease) {
    /** Release 0.1.0 called each module what its definition is called. */
    public static final Naming FIRST_RELEASE = new Naming(Optional.empty(), Map.of(), true);

    public String moduleOf(String definition) {
        return modules.getOrDefault(definition, definition);
    }

    public String prefixed(String name) {
        return prefix.map(start -> start + "_" + name).orElse(name);
    }
}
