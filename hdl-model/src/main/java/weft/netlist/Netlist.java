package weft.netlist;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * A whole circuit.
 *
 * @param roms the contents of each read-only memory, by its path below the top, such as {@code adapter.routes}
 */
public record Netlist(Definition top, Map<String, List<BigInteger>> roms) {}
