/** The twin of a network: the choice of an engine. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.twin.array;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
