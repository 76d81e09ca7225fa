/** Today's topologies of high radix. Each is a graph with its natural minimal routing, written against the public interfaces alone. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.routing.shapes;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
