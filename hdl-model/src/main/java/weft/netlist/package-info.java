/**
 * The immutable description of hardware that every back end reads: expressions, statement trees and the hierarchy,
 * with the design checks and the lowerings. It uses no other package of Weft.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.netlist;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
