package weft.netlist;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A network: many instances of one definition and a table of the links between them. Nothing here grows with the
 * number of cells, since the table is a function.
 *
 * @param name the top module's name
 * @param description a line for the top module's header
 * @param prefix of the cells' names
 * @param sockets the places where a cell can be linked; all have the same shape
 * @param ties the inputs that hold a constant for each cell, such as its address
 * @param tables the ROMs whose contents differ from cell to cell
 * @param core cells of a second kind, through which these are linked
 */
public record CellArray(
        String name,
        String description,
        String prefix,
        Netlist cell,
        Wiring wiring,
        List<Socket> sockets,
        List<Tie> ties,
        List<Table> tables,
        Optional<Core> core) {

    public static final String NODE = "node";

    /** Of one kind of cell, all with the same ROMs. */
    public CellArray(
            String name, String description, Netlist cell, Wiring wiring, List<Socket> sockets, List<Tie> ties) {
        this(name, description, NODE, cell, wiring, sockets, ties, List.of(), Optional.empty());
    }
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

    /** The ROM is named by its path in the cell. */
    public record Table(String rom, IntFunction<List<BigInteger>> contentsAt) {}

    /**
     * An array without exposed ports, and where on it the first socket of each cell is linked.
     *
     * @param guardOf by their places in a socket: for a signal of several bits, the signal of one bit that is set whenever it
     *     has just changed. At power-up a socket sends zeros.
     */
    public record Core(CellArray array, IntUnaryOperator cellOf, IntUnaryOperator socketOf, IntUnaryOperator guardOf) {}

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

    public String cellName(int cell) {
        return prefix + "_" + cell;
    }

    /** The top's name for a cell's exposed port. */
    public String nameAt(int cell, Signal port) {
        return cellName(cell) + "_" + port.name();
    }
}
