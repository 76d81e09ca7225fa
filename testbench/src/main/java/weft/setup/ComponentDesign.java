package weft.setup;

import weft.hdl.Circuit;

/** A user's own component, elaborated. */
public record ComponentDesign(Circuit circuit) implements Design {}
