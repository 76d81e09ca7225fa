/** Wires chips along a topology. It uses the chips, the routing and the netlist. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.fabric;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
