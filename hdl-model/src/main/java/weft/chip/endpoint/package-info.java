/**
 * The endpoints, which stand between a router's streams and a node's AXI4-Stream or AXI4-Lite ports. They use the parts and the links'
 * shared pieces, and know no chip.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.chip.endpoint;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
