/** One measurement of a network on the twin. It returns a record, and prints nothing. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.study;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
