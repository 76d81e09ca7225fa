package weft.chip.pipeline;

/**
 * The cycles that a router's pipeline takes, for whatever reckons with them. They are the same with either kind of RAM.
 *
 * @param routerCycles from a flit's arrival at a router until it enters the next link
 * @param creditCycles from a flit's grant until its credit can be spent again upstream, but for the link's latency
 * @param nodeCycles from a flit's injection until its ejection at the same node
 * @param plansAhead whether an output is given away a cycle before it is used. It is then idle for a cycle after each flit that
 *     neither has the next of its packet right behind it, nor is a tail that came right behind the one before. An input's channel
 *     also rests for a cycle after each tail.
 */
public record Timing(int routerCycles, int creditCycles, int nodeCycles, boolean plansAhead) {
    /** The cycles from the grant of an injected flit until the injector, which is the same in both pipelines, can spend its credit. */
    public static final int INJECTION_CREDIT_CYCLES = 2;

    public static final Timing SHORT = new Timing(2, 1, 4, false);
    public static final Timing FAST = new Timing(3, 2, 7, true);

    /** The cycles after which a credit that was spent on a link of some latency can be spent again. */
    public int roundTrip(int linkLatency) {
        return routerCycles + creditCycles + 2 * linkLatency;
    }
}
