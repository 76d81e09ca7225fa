/** Networks as graphs: nodes, ports, links, faults and distances. Plain Java, with no hardware. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.topology;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
