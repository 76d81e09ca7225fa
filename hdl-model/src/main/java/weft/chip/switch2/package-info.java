/**
 * An 8×8 switch with a central buffer and adaptive source routing, in the style of IBM's Switch2. {@link
 * weft.chip.switch2.Switch2} is the chip, and {@link weft.chip.switch2.Adapter} connects a node to it.
 */
@API(status = API.Status.STABLE)
@NullMarked
package weft.chip.switch2;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
