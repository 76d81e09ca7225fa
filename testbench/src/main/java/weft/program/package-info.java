/**
 * A program as a graph of tasks, and the scheduler that runs one. The twin and the predictor both stand behind that scheduler as
 * its network, so they cannot differ in what waits for what.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.program;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
