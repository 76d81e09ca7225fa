/** The command line: arguments, what is printed, and exit codes. It may use every other package. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.cli;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
