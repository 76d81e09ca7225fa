/**
 * The bit-sliced engine, for many instances of one circuit. Each bit of control is a plane: one long, with a bit for each
 * of 64 instances. Wide data stays with its instance, and is moved by scalar jobs that run only in the lanes of a mask.
 * {@code Split} decides which is which, from the netlist alone; any split gives the same results.
 * {@code Demands} finds what control needs from data, {@code JobPlanner} makes the jobs, and {@code EdgeCompiler} the
 * plane code around them.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.twin.sliced;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
