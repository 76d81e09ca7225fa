package weft.design;

/** What a design file describes: a network, or a component of the user's own. */
public sealed interface Design permits NetworkDesign, ComponentDesign {

    static Design of(Settings settings) {
        return settings.describesComponent() ? ComponentReader.read(settings) : NetworkReader.read(settings);
    }
}
