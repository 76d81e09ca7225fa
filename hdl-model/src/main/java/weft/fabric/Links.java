package weft.fabric;

import weft.netlist.CellArray;
import weft.topology.Faults;
import weft.topology.Topology;

/** A cell for each working router of a topology, and a link wherever one works and needs no {@link Cable}. */
record Links(Topology topology, Faults faults, boolean cabled) implements CellArray.Wiring {
    @Override
    public int cells() {
        return topology.routers();
    }

    @Override
    public boolean has(int cell) {
        return faults.hasRouter(cell);
    }

    @Override
    public int peer(int cell, int socket) {
        int other = faults.neighbour(topology, cell, socket);
        return other != NONE && cabled && topology.extraLatency(cell, socket) > 0 ? NONE : other;
    }

    @Override
    public int peerSocket(int cell, int socket) {
        return topology.backPort(cell, socket);
    }
}
