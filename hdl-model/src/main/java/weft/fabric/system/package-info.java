/**
 * The tops that go into a real system: a network with endpoints at its nodes, or one FPGA's share of a network. Such a top has several
 * clocks, so it is an ordinary component, wired from the network's floorplan.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.fabric.system;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
