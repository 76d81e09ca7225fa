/** The twin of a network: the choice of an engine, and the links between its two kinds of cell. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.twin.array;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
