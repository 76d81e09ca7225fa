package weft.design;

import java.util.List;
import java.util.stream.Stream;
import weft.cli.Weft;
import weft.setup.NetworkDesign;

/** Designs for tests. */
public final class Designs {
    private Designs() {}

    public static Stream<String> keys() {
        return Stream.of(Key.values()).map(Key::toString);
    }

    /** A file or a built-in design, with overrides as {@code KEY=VALUE}. */
    public static KeyedDesign keyed(String fileOrName, List<String> overrides) {
        return KeyedDesign.of(Settings.load(fileOrName).with(overrides, "--set"));
    }

    public static NetworkDesign network(String fileOrName, List<String> overrides) {
        return keyed(fileOrName, overrides).design();
    }

    /** The path of a design file among the tests' resources. */
    public static String file(String name) {
        return Weft.ROOT
                .resolve("testbench/src/test/resources/weft/design")
                .resolve(name)
                .toString();
    }
}
