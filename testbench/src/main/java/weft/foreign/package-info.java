/** Reads the files of other tools: graphs, and BookSim's configurations. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.foreign;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
