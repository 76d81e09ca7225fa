package weft.spi;

/** Who sends to whom in synthetic traffic. */
@FunctionalInterface
public interface Pattern {
    /** The nodes among which a sender picks evenly, for each packet anew. A node may be listed twice. With none, the sender is silent. */
    int[] destinations(int source);
}
