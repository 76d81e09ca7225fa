/**
 * Compiles logic for one instance at a time, so that only the active branches run. {@code Layout} packs the state into
 * words, {@code Effects} collects its changes, {@code Words} turns their expressions into a graph of 64-bit operations,
 * {@code Placement} sinks each under the deepest condition that all its uses share, {@code Scheduler} orders them into
 * nested blocks, and {@code Outliner} and {@code Emitter} write methods small enough for HotSpot to compile.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.twin.scalar;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
