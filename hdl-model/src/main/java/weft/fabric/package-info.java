/** Wires any chips along a topology, and tells a driver of traffic where their ports are. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.fabric;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
