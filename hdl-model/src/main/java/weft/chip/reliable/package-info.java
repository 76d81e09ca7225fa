/**
 * The reliable link, which carries a credit link over words that may be changed or lost, between two FPGAs. It uses the parts and the
 * links' shared pieces, and knows no chip.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.chip.reliable;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
