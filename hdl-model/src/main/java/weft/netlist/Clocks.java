package weft.netlist;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A module's clock domains, and what belongs to each. A domain is known by its index, and the main one has index 0.
 *
 * @param placed the domain of each port and register, by its leaf, and of each {@link Storage}; all others are in the main domain
 * @param receivers the leaves of the registers that may load a value from another domain
 */
public record Clocks(List<Domain> domains, Map<Object, Integer> placed, Set<Expr> receivers) {
    public static final Clocks USUAL = new Clocks(List.of(Domain.USUAL), Map.of(), Set.of());

    /** The domain of a port or a register. */
    public int of(Expr leaf) {
        return placed.getOrDefault(leaf, 0);
    }

    /** The domain in which a memory is written. */
    public int of(Storage memory) {
        return placed.getOrDefault(memory, 0);
    }

    /** Whether there is one clock, {@code clk_i}, with the synchronous, active-high reset {@code rst_i}. */
    public boolean isUsual() {
        return domains.size() == 1 && domains.get(0).isUsual();
    }
}
