/** Runs outside tools: the one place for processes, time-outs, logs and caches. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.eda;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
