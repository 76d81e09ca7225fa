package weft.fabric;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import weft.chip.CreditLink;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.chip.router.WaitGraph;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.UInt;
import weft.netlist.CellArray;
import weft.netlist.Identifiers;
import weft.netlist.Signal;
import weft.routing.Routes;
import weft.sim.ArrayModel;
import weft.topology.Faults;
import weft.topology.Topology;

/**
 * A network in hardware, with what a driver of traffic needs to know about it.
 *
 * @param terminals the streams between each node and the network, one pair for each virtual network
 * @param ordered whether packets of one source, destination, path and virtual network stay in order
 * @param waitingCycle looks into a running network for a deadlock, and describes the buffers on its cycle
 */
public record Fabric(
        CellArray array,
        Routes routes,
        List<Terminal> terminals,
        boolean ordered,
        Function<ArrayModel, List<String>> waitingCycle) {
    /** One AXI4-Stream of a cell. {@code peer} is TDEST on the way in and TID on the way out. */
    public record Stream(Signal valid, Signal ready, Signal last, Signal peer, Signal data) {}

    /** A pair of streams. {@code choice} is the TUSER that picks a path, where there are several. */
    public record Terminal(Stream inject, Optional<Signal> choice, Stream eject) {}

    /** One router at each working node. The caller has proved the routes free of deadlock. */
    public static Fabric ofRouters(RouterParams params, Faults faults) {
        Router router = new Router(params);
        Circuit circuit = Circuit.elaborate(router);
        Topology topology = params.routing().topology();

        List<CellArray.Socket> sockets = new ArrayList<>();
        for (int port = 0; port < topology.ports(); port++) {
            CreditLink in = router.in.get(port);
            CreditLink out = router.out.get(port);
            sockets.add(new CellArray.Socket(ports(circuit, out, in), ports(circuit, in, out)));
        }
        CellArray array = new CellArray(
                Identifiers.snakeCase(topology.name()),
                topology.name() + ": " + faults.workingNodes(topology).length + " routers, "
                        + faults.workingLinks(topology) + " links",
                circuit.netlist(),
                new Links(topology, faults),
                sockets,
                List.of(new CellArray.Tie(circuit.port(router.address), params::addressOf)));

        List<Terminal> terminals = new ArrayList<>();
        for (int network = 0; network < params.virtualNetworks(); network++) {
            AxiStream<Router.Injected> in = router.inject.get(network);
            AxiStream<Router.Ejected> out = router.eject.get(network);
            terminals.add(new Terminal(
                    stream(
                            circuit,
                            in,
                            in.beat().last(),
                            in.beat().dest(),
                            in.beat().data()),
                    in.beat().user().map(circuit::port),
                    stream(
                            circuit,
                            out,
                            out.beat().last(),
                            out.beat().id(),
                            out.beat().data())));
        }
        return new Fabric(
                array,
                new Routes(params.routing(), faults),
                terminals,
                params.ordered(),
                model -> WaitGraph.findCycle(params, model));
    }

    public Topology topology() {
        return routes.topology();
    }

    public int flitBits() {
        return terminals.get(0).inject().data().width();
    }

    /** The signals that run one way on a cable: one link's flits, and the credits of the link against it. */
    private static List<Signal> ports(Circuit circuit, CreditLink along, CreditLink against) {
        List<Signal> ports = new ArrayList<>(
                List.of(circuit.port(against.credit()), circuit.port(along.valid()), circuit.port(along.vc())));
        ports.addAll(circuit.ports(along.flit()));
        return ports;
    }

    private static Stream stream(Circuit circuit, AxiStream<?> stream, Bool last, UInt peer, UInt data) {
        return new Stream(
                circuit.port(stream.valid()),
                circuit.port(stream.ready()),
                circuit.port(last),
                circuit.port(peer),
                circuit.port(data));
    }

    private record Links(Topology topology, Faults faults) implements CellArray.Wiring {
        @Override
        public int cells() {
            return topology.nodes();
        }

        @Override
        public boolean has(int cell) {
            return faults.works(cell);
        }

        @Override
        public int peer(int cell, int socket) {
            return faults.neighbour(topology, cell, socket);
        }

        @Override
        public int peerSocket(int cell, int socket) {
            return topology.backPort(cell, socket);
        }
    }
}
