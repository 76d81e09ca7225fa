/** The two ends of a link, which the router and the switch share: the sender's registers and the receiver's buffer. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.chip.links;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
