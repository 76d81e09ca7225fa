/** Design files, built-in designs and {@code --set}, turned into validated records. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.design;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
