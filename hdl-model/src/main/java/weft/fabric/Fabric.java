package weft.fabric;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.chip.nic.HostPorts;
import weft.chip.nic.Nic;
import weft.chip.nic.NicParams;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.chip.switch2.SwitchParams;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.UInt;
import weft.netlist.CellArray;
import weft.netlist.Signal;
import weft.routing.Routes;
import weft.routing.source.SourceRouting;
import weft.sim.model.ArrayModel;
import weft.topology.Faults;
import weft.topology.Topology;

/**
 * A network in hardware, with what a driver of traffic needs to know about it.
 *
 * @param terminals the streams between each node and the network, one pair for each virtual network, if they are ports
 * @param hosts the ports of each node's NIC, if there is one
 * @param linkValids where the routes do not tell which links a packet takes: by port, the output of a core's cell that is
 *     set for each flit
 * @param ordered whether packets of one source, destination, path and virtual network stay in order
 * @param waitingCycle looks into a running network for a deadlock, and describes the buffers on its cycle
 */
public record Fabric(
        CellArray array,
        Routes routes,
        List<Terminal> terminals,
        Optional<HostSide> hosts,
        List<Signal> linkValids,
        boolean ordered,
        Function<ArrayModel, List<String>> waitingCycle) {

    /** One AXI4-Stream of a cell. {@code peer} is TDEST on the way in and TID on the way out. */
    public record Stream(Signal valid, Signal ready, Signal last, Signal peer, Signal data) {}

    /** A pair of streams. {@code choice} is the TUSER that picks a path, where there are several. */
    public record Terminal(Stream inject, Optional<Signal> choice, Stream eject) {}

    /** The circuit is the cell's, and knows the signal of each of the ports. */
    public record HostSide(NicParams nic, HostPorts ports, Circuit circuit) {}

    /** One router at each working node. The caller has proved the routes free of deadlock. */
    public static Fabric ofRouters(RouterParams params, Faults faults) {
        Router router = new Router(params);
        Circuit circuit = Circuit.elaborate(router);
        return new Fabric(
                DirectNetwork.of(params, faults, "routers", circuit, router.address, router.in, router.out),
                new Routes(params.routing(), faults),
                terminals(circuit, router.inject, router.eject),
                Optional.empty(),
                List.of(),
                params.ordered(),
                model -> Router.findDeadlock(params, "", model));
    }

    /** As {@link #ofRouters}, with a NIC on each. The routers must be ordered, and have the NIC's virtual networks. */
    public static Fabric ofNodes(RouterParams router, NicParams nic, Faults faults) {
        Node node = new Node(router, nic);
        Circuit circuit = Circuit.elaborate(node);
        return new Fabric(
                DirectNetwork.of(router, faults, "routers, each with a NIC", circuit, node.address, node.in, node.out),
                new Routes(router.routing(), faults, true),
                List.of(),
                Optional.of(new HostSide(nic, node.host, circuit)),
                List.of(),
                true,
                model -> Router.findDeadlock(router, "router.", model));
    }

    /** The switches of a multistage network, and an adapter at each node. The caller has proved the routes free of deadlock. */
    public static Fabric ofSwitches(SwitchParams params, SourceRouting routing, Faults faults) {
        return SwitchNetwork.of(params, routing, faults);
    }

    /** The NICs of some nodes, without a network: their terminals are for a testbench to connect. */
    public static Fabric ofBareNics(NicParams params, Routes routes, Set<Integer> nodes) {
        Nic nic = new Nic(params);
        Circuit circuit = Circuit.elaborate(nic);
        return new Fabric(
                new CellArray(
                        "nics",
                        "NICs",
                        circuit.netlist(),
                        new Unlinked(params.nodes(), nodes::contains),
                        List.of(),
                        List.of()),
                routes,
                terminals(circuit, nic.inject, nic.eject),
                Optional.of(new HostSide(params, nic.host, circuit)),
                List.of(),
                true,
                model -> List.of());
    }

    public Topology topology() {
        return routes.topology();
    }

    public int flitBits() {
        return hosts.map(side -> side.nic().flitBits())
                .orElseGet(() -> terminals.get(0).inject().data().width());
    }

    /** The queues into which a node's traffic goes: the NIC's send queue, or else the virtual networks. */
    public int queues() {
        return hosts.isPresent() ? 1 : terminals.size();
    }

    static List<Terminal> terminals(Circuit circuit, List<AxiStream<Injected>> inject, List<AxiStream<Ejected>> eject) {
        return IntStream.range(0, inject.size())
                .mapToObj(network -> {
                    Injected in = inject.get(network).beat();
                    Ejected out = eject.get(network).beat();
                    return new Terminal(
                            stream(circuit, inject.get(network), in.last(), in.dest(), in.data()),
                            in.user().map(circuit::port),
                            stream(circuit, eject.get(network), out.last(), out.id(), out.data()));
                })
                .toList();
    }

    private static Stream stream(Circuit circuit, AxiStream<?> stream, Bool last, UInt peer, UInt data) {
        return new Stream(
                circuit.port(stream.valid()),
                circuit.port(stream.ready()),
                circuit.port(last),
                circuit.port(peer),
                circuit.port(data));
    }
}
