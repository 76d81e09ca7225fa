package weft.circuits;

import weft.netlist.CellArray;

/** Cells that stand side by side, with no links. */
record Unlinked(int cells) implements CellArray.Wiring {
    @Override
    public boolean has(int cell) {
        return true;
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
