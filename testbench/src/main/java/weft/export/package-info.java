/** The part of a design that leaves Weft as Verilog, and the folder that {@code generate} writes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.export;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
