/**
 * The lazy engine. {@link weft.twin.lazy.Kernel} compiles a flat circuit, once for all its instances, through these
 * stages: {@code Layout} packs the state into words, {@code Words} turns expressions into a graph of 64-bit operations,
 * {@code Placement} sinks each under the deepest condition that all its uses share, {@code Scheduler} orders them into
 * nested blocks, and {@code Outliner} and {@code Emitter} write methods small enough for HotSpot to compile.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.twin.lazy;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
