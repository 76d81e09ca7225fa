/**
 * The hardware language. A {@link weft.hdl.Component} is a final class whose fields are its ports and state, and whose
 * {@code build()} is its behaviour; {@link weft.hdl.Circuit#elaborate} checks it and turns it into a netlist. It uses
 * only {@code weft.netlist}.
 */
@API(status = API.Status.STABLE)
@NullMarked
package weft.hdl;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
