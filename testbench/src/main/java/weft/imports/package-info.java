/** Existing Verilog as a component, which the twin runs: see {@link weft.imports.VerilogComponent}. */
@API(status = API.Status.STABLE)
@NullMarked
package weft.imports;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
