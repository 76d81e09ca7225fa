package weft.fabric.prototype;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import weft.chip.CreditLink;
import weft.chip.switch2.Adapter;
import weft.chip.switch2.Switch2;
import weft.chip.switch2.SwitchParams;
import weft.routing.source.SourceRouting;
import weft.topology.Faults;
import weft.topology.Multistage;
import weft.topology.Topology;

/** The switches of a multistage network, and an adapter at each node. */
final class SwitchNetwork extends Network<SwitchNetwork.Params> {
    /** The topology is given by its name. */
    record Params(String topology, Adapter.Params adapter, Packets packets, Damage failed) {}

    private final SwitchParams chip = params.adapter().chip();
    private final Multistage topology;
    private final List<Adapter> adapters;
    private final List<Switch2> switches;

    SwitchNetwork(Params params, SourceRouting routing) {
        super(params, params.packets(), params.failed());
        topology = routing.topology();
        adapters = listOf(
                chip.nodes(),
                node -> instance(new Adapter(params.adapter(), routing.table().of(node))));
        switches = listOf(topology.routers(), number -> instance(new Switch2(chip)));
    }

    @Override
    protected void build() {
        Set<List<Integer>> toNodes = new HashSet<>();
        for (int node : range(chip.nodes())) {
            Adapter adapter = adapters.get(node);
            Switch2 leaf = switches.get(topology.routerOf(node));
            adapter.address.set(node);
            inject.get(node).get(0).connectTo(adapter.inject.get(0));
            adapter.eject.get(0).connectTo(eject.get(node).get(0));
            adapter.out.connectTo(leaf.in.get(topology.portOf(node)));
            leaf.out.get(topology.portOf(node)).connectTo(adapter.in);
            toNodes.add(List.of(topology.routerOf(node), topology.portOf(node)));
        }
        Faults faults = params.failed().faults();
        for (int number : range(switches.size())) {
            Switch2 own = switches.get(number);
            own.seed.ifPresent(seed -> seed.set(number));
            for (int port : range(SwitchParams.PORTS)) {
                int peer = faults.neighbour(topology, number, port);
                if (peer != Topology.NONE) {
                    own.out.get(port).connectTo(switches.get(peer).in.get(topology.backPort(number, port)));
                } else if (!toNodes.contains(List.of(number, port))) {
                    CreditLink.tieOff(own.in.get(port), own.out.get(port));
                }
            }
        }
    }
}
