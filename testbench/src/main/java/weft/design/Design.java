package weft.design;

import java.util.List;

/** What a design file describes: a network, or a component of the user's own. */
public sealed interface Design permits NetworkDesign, ComponentDesign {
    /**
     * Reads a design.
     *
     * @param fileOrName a TOML file, or else a built-in design
     * @param overrides each as {@code KEY=VALUE}
     */
    static Design load(String fileOrName, List<String> overrides) {
        return of(Settings.load(fileOrName).with(overrides, "--set"));
    }

    static Design of(Settings settings) {
        return settings.describesComponent() ? ComponentReader.read(settings) : NetworkReader.read(settings);
    }
}
