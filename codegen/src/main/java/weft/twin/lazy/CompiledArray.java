package weft.twin.lazy;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import weft.netlist.CellArray;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Graphs;
import weft.netlist.Signal;
import weft.sim.ArrayModel;

/**
 * A network compiled for the lazy engine: all that its runs share, on any threads.
 *
 * <p>A cell's state starts with the words that it sends, socket by socket, and then those that it receives. The two are
 * laid out alike, so a link copies whole words.
 */
public final class CompiledArray {
    final CellArray array;
    final Flat flat;
    final Layout layout = new Layout();
    final int sockets;
    final int socketWords;

    /** Whether what arrives on a link can change an exposed output within the cycle. */
    final boolean linksReachOutputs;

    /** For each cell and socket, the peer and the first word that receives there, as {@code peer << 32 | word}; or -1. */
    final long[] destinations;

    private final Kernel kernel;

    public CompiledArray(CellArray array) {
        this.array = array;
        flat = Flat.of(array.cell());
        sockets = array.sockets().size();
        array.sockets().forEach(socket -> place(socket.sends()));
        socketWords = sockets == 0 ? 0 : layout.align() / sockets;
        array.sockets().forEach(socket -> place(socket.receives()));
        kernel = new Kernel(flat, layout);

        Set<Expr> cone = new HashSet<>(
                Graphs.postOrder(array.exposed().stream().map(flat::valueOf).toList(), Expr::operands));
        linksReachOutputs = array.sockets().stream()
                .flatMap(socket -> socket.receives().stream())
                .anyMatch(input -> cone.contains(input.leaf()));

        CellArray.Wiring wiring = array.wiring();
        destinations = new long[wiring.cells() * sockets];
        Arrays.setAll(destinations, index -> {
            long peer = wiring.peer(index / sockets, index % sockets);
            return peer == CellArray.Wiring.NONE
                    ? -1
                    : peer << Integer.SIZE
                            | (long) (sockets + wiring.peerSocket(index / sockets, index % sockets)) * socketWords;
        });
    }

    /** A new run, with every cell as after reset. */
    public ArrayModel start() {
        return new LazyArray(this, kernel.fork());
    }

    /** The memory that a run takes once every cell has woken. */
    public long bytes() {
        return (long) Long.BYTES * array.wiring().cells() * (kernel.stateWords() + sockets);
    }

    private void place(List<Signal> ports) {
        for (Signal port : ports) {
            Expr value = flat.valueOf(port);
            boolean registered = port.kind() == Signal.Kind.INPUT
                    || flat.registers().stream().anyMatch(register -> register.leaf() == value);
            if (!registered || layout.has(value)) {
                throw new IllegalArgumentException(port.label() + " is on a link, so it needs a register of its own");
            }
            layout.add(value);
        }
        layout.align();
    }
}
