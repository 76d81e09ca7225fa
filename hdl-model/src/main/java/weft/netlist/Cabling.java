package weft.netlist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All the links of a network, within its arrays and between them. Array 0 is the network's own, and array 1 its core. */
public final class Cabling {

    /** One socket of one cell. */
    public record End(int array, int cell, int socket) {}

    private final List<CellArray> arrays = new ArrayList<>();
    private final Map<End, End> between = new HashMap<>();

    public Cabling(CellArray network) {
        arrays.add(network);
        network.core().ifPresent(core -> {
            arrays.add(core.array());
            network.cells().forEach(cell -> {
                End below = new End(0, cell, 0);
                End above = new End(
                        1, core.cellOf().applyAsInt(cell), core.socketOf().applyAsInt(cell));
                between.put(below, above);
                between.put(above, below);
            });
        });
    }

    public List<CellArray> arrays() {
        return Collections.unmodifiableList(arrays);
    }

    public Optional<End> peer(End end) {
        CellArray.Wiring wiring = arrays.get(end.array()).wiring();
        int peer = wiring.peer(end.cell(), end.socket());
        return peer == CellArray.Wiring.NONE
                ? Optional.ofNullable(between.get(end))
                : Optional.of(new End(end.array(), peer, wiring.peerSocket(end.cell(), end.socket())));
    }

    public CellArray.Socket socket(End end) {
        return arrays.get(end.array()).sockets().get(end.socket());
    }

    /** The top's name for the wire that one of a socket's outputs drives. */
    public String wire(End end, int index) {
        return arrays.get(end.array()).cellName(end.cell()) + "_"
                + socket(end).sends().get(index).stem();
    }
}
