package weft.twin.lazy;

/**
 * A change of state: while the guard holds, an entry for the {@link Log}.
 *
 * @param key the place, as {@link Log#key} encodes it
 * @param ordering effects with the same number, unless it is {@link #UNORDERED}, keep their order
 */
record Effect(Node guard, Node key, Node value, int ordering) {
    static final int UNORDERED = -1;
}
