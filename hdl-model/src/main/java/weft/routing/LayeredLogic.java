package weft.routing;

import weft.hdl.Type;
import weft.hdl.UInt;
import weft.spi.RouteLogic;

/** A route unit that is built on another one. It has its own route field and steps, but routers keep the other unit's addresses. */
interface LayeredLogic extends RouteLogic {
    RouteLogic base();

    @Override
    default Type<UInt> address() {
        return base().address();
    }

    @Override
    default long addressOf(int router) {
        return base().addressOf(router);
    }

    @Override
    default UInt numberAt(UInt address) {
        return base().numberAt(address);
    }
}
