package weft.chip.router;

import weft.hdl.Component;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.routing.Routing;

/** Finds a flit's next hop from its route field and the router's address. Timing: within the cycle. */
final class RouteUnit extends Component<RouteUnit.Params> {
    record Params(Routing routing) {}

    final UInt address = input(logic().address());
    final UInt route = input(logic().route());
    final RouteLogic.Step next = output(Type.ofRecord(f -> new RouteLogic.Step(
            f.of(UInt.upTo(params.routing().topology().ports())),
            f.of(UInt.below(params.routing().classes())),
            f.of(logic().route()))));

    RouteUnit(Routing routing) {
        super(new Params(routing));
    }

    @Override
    protected void build() {
        next.set(logic().step(address, route));
    }

    private RouteLogic logic() {
        return RouteLogic.of(params.routing());
    }
}
