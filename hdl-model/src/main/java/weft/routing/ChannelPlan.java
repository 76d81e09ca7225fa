package weft.routing;

/**
 * Shares the virtual channels of one virtual network among the routing's classes. With fewer channels than classes,
 * several classes have the same one. The router and the deadlock proof both read this one plan.
 */
public record ChannelPlan(int vcs, int classes) {
    /** The lowest channel of a class. */
    public int first(int vcClass) {
        return vcClass * vcs / classes;
    }

    /** The number of channels of a class. */
    public int count(int vcClass) {
        return Math.max(1, first(vcClass + 1) - first(vcClass));
    }
}
