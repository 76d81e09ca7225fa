/** The lazy engine: each instance runs its whole circuit as scalar code, and sleeps while nothing changes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.twin.lazy;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
