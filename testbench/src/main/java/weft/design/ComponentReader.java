package weft.design;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import weft.files.Value;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.setup.ComponentDesign;

/** Loads, constructs and elaborates the component that a design file names. This runs the user's code, unless the component is Verilog. */
public final class ComponentReader {
    private ComponentReader() {}

    public static ComponentDesign read(Settings settings) {
        for (Value value : settings.all()) {
            if (!value.key().startsWith("component.")) {
                throw value.error("does not apply to a design with a [component]");
            }
        }
        Optional<Value> verilog = settings.find(Key.VERILOG);
        for (Key other : verilog.isPresent()
                ? List.of(Key.CLASS, Key.CLASSPATH)
                : List.of(Key.TOP, Key.CLOCK, Key.RESET, Key.RESET_ACTIVE)) {
            settings.find(other).ifPresent(value -> {
                throw value.error(
                        "does not apply to a design " + (verilog.isPresent() ? "with " : "without ") + Key.VERILOG);
            });
        }
        if (verilog.isPresent()) {
            return new ComponentDesign(Circuit.elaborate(WholeModule.read(settings, verilog.get())));
        }
        Value name = settings.require(Key.CLASS, "class = \"Counter.java\", under [component]");
        UserCode code = UserCode.of(settings, name, UserCode.classpath(settings, Key.CLASSPATH));
        Class<?> type = code.type(name, Key.CLASSPATH);
        if (!Component.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            throw name.error("is " + type.getName() + ", which is not a final class that extends weft.hdl.Component");
        }
        return new ComponentDesign(code.run(
                name,
                () -> Circuit.elaborate((Component<?>) new ParamsBinder(settings, name, Key.PARAMS).component(type))));
    }
}
