package weft.fabric;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.chip.CreditLink;
import weft.chip.nic.HostPorts;
import weft.chip.nic.Nic;
import weft.chip.nic.NicParams;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.hdl.Component;
import weft.hdl.UInt;

/** A router with a NIC on its local port. */
final class Node extends Component<Node.Params> {

    record Params(RouterParams router, NicParams nic) {}

    private final int ports = params.router().routing().topology().ports();

    final UInt address = input(params.router().address());
    final HostPorts host = output(HostPorts.of(params.nic()));
    final List<CreditLink> in = listOf(ports, port -> input(params.router().link()));
    final List<CreditLink> out = listOf(ports, port -> output(params.router().link()));

    private final Router router = instance(new Router(params.router()));
    private final Nic nic = instance(new Nic(params.nic()));

    Node(RouterParams router, NicParams nic) {
        super(new Params(router, nic));
    }

    @Override
    protected void build() {
        router.address.set(address);
        nic.host.connectTo(host);
        for (int network : range(NicParams.VIRTUAL_NETWORKS)) {
            nic.inject.get(network).connectTo(router.inject.get(network));
            router.eject.get(network).connectTo(nic.eject.get(network));
        }
        for (int port : range(ports)) {
            in.get(port).connectTo(router.in.get(port));
            router.out.get(port).connectTo(out.get(port));
        }
    }
}
