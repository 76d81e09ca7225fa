package weft.spi;

import java.util.Optional;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * A {@link Routing} with one candidate for each hop, as combinational hardware. A flit's header has a route field, which holds the
 * destination and the packet's state in any form that suits the logic.
 */
public interface RouteLogic {
    /**
     * Where a flit goes next.
     *
     * @param port a link's port; or for a packet that has arrived, {@link Graph#ports()} plus the place of its destination among
     *     the nodes of its router. It is just wide enough for the highest of these.
     * @param vcClass of type {@code UInt.below(classes)}
     * @param route the route field for the next router
     */
    record Step(UInt port, UInt vcClass, UInt route) implements Bundle<Step> {}

    /** The type of the input that tells a router where it is. */
    Type<UInt> address();

    /** The value of that input at a router. */
    default long addressOf(int router) {
        return router;
    }

    /** The number of the router at an address. */
    default UInt numberAt(UInt address) {
        return address;
    }

    /** The type of the route field. */
    Type<UInt> route();

    /** The route field of a packet that starts at an address. The choice is present if the routing has more than one. */
    UInt start(UInt address, UInt destination, Optional<UInt> choice);

    Step step(UInt address, UInt route);
}
