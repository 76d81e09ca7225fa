package weft.chip.router;

import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;
import weft.routing.HopRouting;
import weft.routing.UnitCheck;
import weft.spi.RouteLogic;

@Doc("""
        Computes a head flit's next hop from its route field and the router's address.

        Timing: the result follows the inputs within the cycle. The unit has no state.""")
final class RouteUnit extends Component<RouteUnit.Params> {
    record Params(HopRouting routing) {}

    @Doc("The router's address.")
    final UInt address = input(logic().address());

    @Doc("The route field of the arriving head.")
    final UInt route = input(logic().route());

    @Doc("The next hop: the output port, the class of virtual channels, and the route field that the head leaves with.")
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
