/** What is sent, and the check that it arrives: patterns, messages and the scoreboard. It knows nothing of hardware. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.traffic;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
