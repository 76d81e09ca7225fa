/** The three ways in which a request can fail without a bug in Weft. Each message is for the user, and names the cause. */
@API(status = API.Status.STABLE)
@NullMarked
package weft.error;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
