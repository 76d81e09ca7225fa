/** Builds a network from Weft's parts or your own, runs traffic on it, and generates or co-simulates it. */
@API(status = API.Status.STABLE)
@NullMarked
package weft.network;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
