package weft.netlist;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * A network: many instances of one definition and a table of the links between them. Nothing here grows with the
 * number of cells, since the table is a function.
 *
 * @param name the top module's name
 * @param description a line for the top module's header
 * @param sockets the places where a cell can be linked; all have the same shape
 * @param ties the inputs that hold a constant for each cell, such as its address
 */
public record CellArray(
        String name, String description, Netlist cell, Wiring wiring, List<Socket> sockets, List<Tie> ties) {
    /** Which cells exist, and which socket is linked to which. */
    public interface Wiring {
        int NONE = -1;

        int cells();

        /** Whether the cell is built. One that is not has no links. */
        boolean has(int cell);

        /** The cell at the far end of a socket's link, or {@link #NONE}: then the socket receives zeros. */
        int peer(int cell, int socket);

        /** The socket at the far end. */
        int peerSocket(int cell, int socket);
    }

    /** Each output in {@code sends} comes straight from a register, and drives its match in the peer's {@code receives}. */
    public record Socket(List<Signal> sends, List<Signal> receives) {}

    public record Tie(Signal input, IntToLongFunction valueAt) {}

    /** The cell's other ports, which the top repeats for every cell. */
    public List<Signal> exposed() {
        Set<Signal> inner = new HashSet<>();
        for (Socket socket : sockets) {
            inner.addAll(socket.sends());
            inner.addAll(socket.receives());
        }
        ties.forEach(tie -> inner.add(tie.input()));
        return cell.top().ports().stream().filter(port -> !inner.contains(port)).toList();
    }

    /** The cells that are built. */
    public IntStream cells() {
        return IntStream.range(0, wiring.cells()).filter(wiring::has);
    }

    /** The top's name for a cell's exposed port. */
    public static String nameAt(int cell, Signal port) {
        return "node_" + cell + "_" + port.name();
    }

    /** The top's name for the wire that an output of a cell's socket drives. */
    public static String wireAt(int cell, Signal output) {
        return "node_" + cell + "_" + output.stem();
    }
}
