package weft.design;

import java.lang.reflect.Modifier;
import weft.files.Value;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.setup.ComponentDesign;

/** Loads, constructs and elaborates the component that a design file names. This runs the user's code. */
public final class ComponentReader {
    private ComponentReader() {}

    public static ComponentDesign read(Settings settings) {
        for (Value value : settings.all()) {
            if (!value.key().startsWith("component.")) {
                throw value.error("does not apply to a design with a [component]");
            }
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
