/**
 * Runs the tops of a system on the twin, together and on clocks of their own, under traffic that tries to reach every state. Its
 * scoreboards know only the ports.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.drive.system;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
