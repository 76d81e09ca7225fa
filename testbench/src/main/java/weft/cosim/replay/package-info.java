/** The twin runs first, and writes its inputs and outputs to files. A generated testbench replays the inputs in a simulator
 * and writes what it saw, and the two are compared bit for bit. It knows no chip. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.cosim.replay;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
