/** Source routes for multistage networks: the generators of their headers, and what those headers allow. Plain Java. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.routing.source;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
