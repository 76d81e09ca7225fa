/**
 * Checks the twin against the Verilog: see {@link weft.cosim.Cosim}. The twin runs first and writes its inputs and
 * outputs to files; a generated testbench replays the inputs in a simulator and writes what it saw; the two are compared
 * bit for bit. It uses the twin, the Verilog generator and {@code weft.eda}, and knows no chip.
 */
@API(status = API.Status.STABLE)
@NullMarked
package weft.cosim;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
