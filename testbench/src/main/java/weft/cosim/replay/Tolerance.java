package weft.cosim.replay;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where the Verilog may differ from the twin when it has no initial values, as under {@code WEFT_NO_INIT}. State without
 * a reset then starts unknown, while the twin's starts at zero. All names are those of compared nets.
 *
 * @param guards for a net that has a meaning only in some cycles, the one-bit nets that are all set in those
 * @param mayBeUnknown the nets in which an X is no failure
 */
public record Tolerance(Map<String, List<String>> guards, Set<String> mayBeUnknown) {
    static final Tolerance NONE = new Tolerance(Map.of(), Set.of());
}
