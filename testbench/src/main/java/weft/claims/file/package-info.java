/** Reads claim files, and the design files that they name. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.claims.file;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
