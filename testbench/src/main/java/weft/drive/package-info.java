/** Runs traffic through a network on the twin: the sources and sinks at its nodes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.drive;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
