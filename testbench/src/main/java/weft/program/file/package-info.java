/** Reads programs from GOAL schedules and from SimGrid's traces. It knows ranks, but no nodes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.program.file;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
