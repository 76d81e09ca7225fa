/**
 * A network interface with one receive queue that all senders share. {@link weft.chip.nic.Nic} is its top, and {@link
 * weft.chip.nic.HostPorts} what a host sees of it. It knows no router: any network will do that keeps packets in order.
 */
@API(status = API.Status.STABLE)
@NullMarked
package weft.chip.nic;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
