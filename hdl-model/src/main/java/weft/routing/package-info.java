/**
 * Routes in plain Java: the paths that the hardware must take, the detours around faults, and the proof that they
 * cannot deadlock. It uses {@code weft.topology}, and the graph walks of {@code weft.netlist}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.routing;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
