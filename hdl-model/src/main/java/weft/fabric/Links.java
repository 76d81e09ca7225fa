package weft.fabric;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import weft.chip.CreditLink;
import weft.hdl.Circuit;
import weft.netlist.CellArray;
import weft.netlist.Signal;
import weft.topology.Faults;
import weft.topology.Topology;

/** A cell for each working router or switch of a topology, and a cable for each working link. */
record Links(Topology topology, Faults faults) implements CellArray.Wiring {

    /** One for each pair of links. */
    static List<CellArray.Socket> sockets(Circuit cell, List<CreditLink> in, List<CreditLink> out) {
        return IntStream.range(0, in.size())
                .mapToObj(port -> new CellArray.Socket(
                        oneWay(cell, out.get(port), in.get(port)), oneWay(cell, in.get(port), out.get(port))))
                .toList();
    }

    /** The signals that run one way on a cable: one link's flits, and the credits of the link against it. */
    private static List<Signal> oneWay(Circuit cell, CreditLink along, CreditLink against) {
        List<Signal> ports =
                new ArrayList<>(List.of(cell.port(against.credit()), cell.port(along.valid()), cell.port(along.vc())));
        ports.addAll(cell.ports(along.flit()));
        return ports;
    }

    @Override
    public int cells() {
        return topology.routers();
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
