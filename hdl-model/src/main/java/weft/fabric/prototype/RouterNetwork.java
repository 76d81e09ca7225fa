package weft.fabric.prototype;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.Arrays;
import java.util.List;
import weft.chip.CreditLink;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.topology.Faults;
import weft.topology.Topology;

/** A router at each working node. */
final class RouterNetwork extends Network<RouterNetwork.Params> {
    record Params(RouterParams router, Packets packets, Damage failed) {}

    private final Topology topology = params.router().routing().topology();
    private final Faults faults = params.failed().faults();
    private final List<Integer> nodes =
            Arrays.stream(faults.workingNodes(topology)).boxed().toList();
    private final List<Router> routers = listOf(nodes.size(), node -> instance(new Router(params.router())));

    RouterNetwork(Params params) {
        super(params, params.packets(), params.failed());
    }

    @Override
    protected void build() {
        for (int place : range(nodes.size())) {
            Router router = routers.get(place);
            router.address.set(params.router().addressOf(nodes.get(place)));
            for (int network : range(params.packets().virtualNetworks())) {
                inject.get(place).get(network).connectTo(router.inject.get(network));
                router.eject.get(network).connectTo(eject.get(place).get(network));
            }
            for (int port : range(topology.ports())) {
                link(router, nodes.get(place), port);
            }
        }
    }

    private void link(Router router, int node, int port) {
        int peer = faults.neighbour(topology, node, port);
        if (peer == Topology.NONE) {
            CreditLink.tieOff(router.in.get(port), router.out.get(port));
        } else {
            router.out.get(port).connectTo(routers.get(nodes.indexOf(peer)).in.get(topology.backPort(node, port)));
        }
    }
}
