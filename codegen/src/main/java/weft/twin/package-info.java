/**
 * The twin: circuits compiled to JVM bytecode, cycle for cycle equal to their Verilog. It knows no chip.
 */
@API(status = API.Status.STABLE)
@NullMarked
package weft.twin;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
