package weft.fabric;

import java.util.function.IntPredicate;
import weft.netlist.CellArray;

/** Cells that have no links among themselves. */
record Unlinked(int cells, IntPredicate built) implements CellArray.Wiring {

    @Override
    public boolean has(int cell) {
        return built.test(cell);
    }

    @Override
    public int peer(int cell, int socket) {
        return NONE;
    }

    @Override
    public int peerSocket(int cell, int socket) {
        return NONE;
    }
}
