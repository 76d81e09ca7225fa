package weft.predict;

/** One message in one pool. */
final class Hop {
    static final Hop[] NONE = {};

    /** The flits a cycle that the pool could carry if all its packets were this message's. */
    final double capacity;

    /** The message's part of the flits in the pool. */
    double part;

    /** Its part of the flits that are on their way in by its turn. */
    double arriving;

    Hop(double capacity) {
        this.capacity = capacity;
    }
}
