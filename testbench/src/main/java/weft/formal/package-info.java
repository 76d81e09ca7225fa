/**
 * Proofs by induction in Yosys, on the generated Verilog. A {@link weft.formal.Bench} joins a circuit to the monitor that its
 * {@link weft.proof.BenchPlan} describes, so the chips carry no hardware for the proofs' sake. {@link weft.formal.Audit} refuses edited
 * Verilog that a proof would not model. The package uses the outside tools, and knows a chip only as a {@link weft.spi.Chip}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.formal;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
