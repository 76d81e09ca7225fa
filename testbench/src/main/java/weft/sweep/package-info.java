/** Many measurements, and their saved form. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.sweep;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
