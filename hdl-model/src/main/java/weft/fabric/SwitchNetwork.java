package weft.fabric;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import weft.chip.Flit;
import weft.chip.switch2.Adapter;
import weft.chip.switch2.Switch2;
import weft.chip.switch2.SwitchParams;
import weft.hdl.Circuit;
import weft.netlist.CellArray;
import weft.netlist.Identifiers;
import weft.netlist.Signal;
import weft.routing.Routes;
import weft.routing.source.RouteTable;
import weft.routing.source.SourceRouting;
import weft.topology.Faults;
import weft.topology.Multistage;

/** A multistage network: an adapter at each node, and the switches as their core. */
final class SwitchNetwork {
    private SwitchNetwork() {}

    static Fabric of(SwitchParams params, SourceRouting routing, Faults faults) {
        Multistage network = routing.topology();
        RouteTable table = routing.table();
        Switch2 chip = new Switch2(params);
        Circuit chipCircuit = Circuit.elaborate(chip);
        CellArray switches = new CellArray(
                "switches",
                "",
                "switch",
                chipCircuit.netlist(),
                new Links(network, faults),
                Links.sockets(chipCircuit, chip.in, chip.out),
                chip.seed.map(seed -> new CellArray.Tie(chipCircuit.port(seed), cell -> cell)).stream()
                        .toList(),
                List.of(),
                Optional.empty());

        Adapter adapter =
                new Adapter(new Adapter.Params(params, routing.generator().routes()), table.of(0));
        Circuit circuit = Circuit.elaborate(adapter);
        List<CellArray.Socket> uplink = Links.sockets(circuit, List.of(adapter.in), List.of(adapter.out));
        List<Signal> sent = uplink.get(0).sends();
        Flit flit = adapter.out.flit();
        IntUnaryOperator guardOf = signal -> sent.indexOf(circuit.port(
                sent.get(signal).equals(circuit.port(flit.payload())) ? adapter.out.valid() : flit.head()));
        CellArray adapters = new CellArray(
                Identifiers.snakeCase(network.name()),
                network.name() + ": " + network.nodes() + " adapters, " + network.routers() + " switches, "
                        + faults.workingLinks(network) + " links between them",
                CellArray.NODE,
                circuit.netlist(),
                new Unlinked(network.nodes(), node -> true),
                uplink,
                List.of(new CellArray.Tie(circuit.port(adapter.address), node -> node)),
                List.of(new CellArray.Table("routes", table::of)),
                Optional.of(new CellArray.Core(switches, network::routerOf, network::portOf, guardOf)));
        return new Fabric(
                adapters,
                new Routes(routing, faults),
                Fabric.terminals(circuit, adapter.inject, adapter.eject),
                Optional.empty(),
                chip.out.stream().map(link -> chipCircuit.port(link.valid())).toList(),
                false,
                model -> List.of());
    }
}
