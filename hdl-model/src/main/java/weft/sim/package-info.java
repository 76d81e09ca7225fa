/**
 * Simulation from Java: poke, peek and step on any {@link weft.sim.Engine}, and the reference interpreter that the
 * other engines are tested against. It uses {@code weft.hdl} and {@code weft.netlist}.
 */
@API(status = API.Status.STABLE)
@NullMarked
package weft.sim;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
