package weft.hdl;

/** Anything that can be a port or a wire: {@link Data}, which flows one way, or an {@link Interface}. */
public sealed interface Hardware permits Data, Interface {}
