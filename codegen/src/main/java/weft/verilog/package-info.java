/** Verilog-2005 from circuits: see {@link weft.verilog.Verilog}. It uses the language and the netlist, and knows no chip. */
@API(status = API.Status.STABLE)
@NullMarked
package weft.verilog;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
