/** The algorithms of collective operations, and the rule of rounds that turns their transfers into tasks. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.program.collective;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
