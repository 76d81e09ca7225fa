package weft.chip.router;

import weft.hdl.Component;
import weft.hdl.UInt;
import weft.routing.HopRouting;
import weft.routing.UnitCheck;
import weft.spi.RouteLogic;

/** Finds a flit's next hop from its route field and the router's address, by the routing's own logic. Timing: within the cycle. */
final class RouteUnit extends Component<RouteUnit.Params> {
    record Params(HopRouting routing) {}

    final UInt address = input(logic().address());
    final UInt route = input(logic().route());
    final RouteLogic.Step next = output(UnitCheck.stepOf(params.routing(), logic().route()));

    RouteUnit(HopRouting routing) {
        super(new Params(routing));
    }

    @Override
    protected void build() {
        next.set(logic().step(address, route));
    }

    private RouteLogic logic() {
        return params.routing().unit().orElseThrow();
    }
}
