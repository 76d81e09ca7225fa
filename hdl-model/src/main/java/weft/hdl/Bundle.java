package weft.hdl;

/**
 * Marks a record of {@link Data}, or of lists and optionals of it, as data itself. Packed, its first component is the
 * most significant.
 */
public non-sealed interface Bundle<T extends Bundle<T>> extends Data<T> {}
