package weft.setup;

/** Something that Weft can turn into hardware. */
public sealed interface Design permits NetworkDesign, PrototypeDesign, ComponentDesign {}
