/**
 * Proofs by induction in Yosys, on the generated Verilog. A {@link weft.formal.Bench} holds a circuit, its checks, and a
 * monitor that reads its signals by path, so the chips carry nothing for the proofs' sake.
 * {@link weft.formal.Audit} refuses edited Verilog that a proof would not model. The package uses the chips and the outside tools.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.formal;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
