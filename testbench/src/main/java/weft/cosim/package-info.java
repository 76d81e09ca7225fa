/** Checks the twin of a component against its Verilog, every output in every cycle: see {@link weft.cosim.Cosim}. */
@API(status = API.Status.STABLE)
@NullMarked
package weft.cosim;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
