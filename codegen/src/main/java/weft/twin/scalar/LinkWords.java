package weft.twin.scalar;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import weft.netlist.CellArray;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Signal;

/**
 * Carries the scalar signals of sockets between cells. A cell's state starts with the words that it sends, socket by
 * socket, and then those that it receives. The two are laid out alike, so a link copies whole words.
 */
public final class LinkWords {
    private final int sockets;
    private final int socketWords;

    /** For each socket and cell, the peer and the first word that receives there, as {@code peer << 32 | word}; or -1. */
    private final long[][] destinations;

    /** Gives the chosen signals of the sockets the first places of an empty layout. */
    public LinkWords(CellArray array, Flat flat, Layout layout, Predicate<Expr> chosen) {
        sockets = array.sockets().size();
        Consumer<List<Signal>> place = ports -> {
            // The last first, as a bundle is packed, so that a whole word of one can be copied at once.
            for (int index = ports.size() - 1; index >= 0; index--) {
                Optional.of(flat.valueOf(ports.get(index))).filter(chosen).ifPresent(layout::add);
            }
            layout.align();
        };
        array.sockets().forEach(socket -> place.accept(socket.sends()));
        socketWords = sockets == 0 ? 0 : layout.align() / sockets;
        array.sockets().forEach(socket -> place.accept(socket.receives()));

        CellArray.Wiring wiring = array.wiring();
        destinations = IntStream.range(0, sockets)
                .mapToObj(socket -> IntStream.range(0, wiring.cells())
                        .mapToLong(cell -> {
                            long peer = wiring.peer(cell, socket);
                            return peer == CellArray.Wiring.NONE
                                    ? -1
                                    : peer << Integer.SIZE
                                            | (long) (sockets + wiring.peerSocket(cell, socket)) * socketWords;
                        })
                        .toArray())
                .toArray(long[][]::new);
    }

    /** Gives a cell's state, as at power-up, what its peers send then. */
    public void connect(int cell, long[] state) {
        for (int socket = 0; socket < sockets; socket++) {
            long peer = destinations[socket][cell];
            if (peer >= 0) {
                System.arraycopy(
                        state,
                        (int) peer - sockets * socketWords,
                        state,
                        (sockets + socket) * socketWords,
                        socketWords);
            }
        }
    }

    public boolean isSent(int word) {
        return word < sockets * socketWords;
    }

    /** Takes a word that has crossed a link. */
    public interface Receiver {
        void receive(int cell, int word, long value);
    }

    /** Words on their way, which wait here until every cell has read its old inputs. It belongs to one thread. */
    public final class Mail {
        private final int[] socketOf = IntStream.range(0, sockets * socketWords)
                .map(word -> word / socketWords)
                .toArray();
        private long[] letters = new long[256];
        private int end;

        /** Sends a word of a cell's state that has changed, if it is on a link. */
        public void post(int cell, int word, long value) {
            long peer = word < socketOf.length ? destinations[socketOf[word]][cell] : -1;
            if (peer >= 0) {
                if (end == letters.length) {
                    letters = Arrays.copyOf(letters, 2 * end);
                }
                letters[end++] = peer + word - (long) socketOf[word] * socketWords;
                letters[end++] = value;
            }
        }

        /** Sends one word of a link from several cells, given as the set bits of a mask over 64 states. */
        public void postAll(int firstCell, long[][] states, long mask, int word) {
            if (end + 2 * Long.SIZE > letters.length) {
                letters = Arrays.copyOf(letters, 2 * letters.length);
            }
            long[] peers = destinations[socketOf[word]];
            int offset = word - socketOf[word] * socketWords;
            int at = end;
            for (long left = mask; left != 0; left &= left - 1) {
                int lane = Long.numberOfTrailingZeros(left);
                letters[at] = peers[firstCell + lane] + offset;
                letters[at + 1] = states[lane][word];
                at += peers[firstCell + lane] >= 0 ? 2 : 0;
            }
            end = at;
        }

        public void deliver(Receiver receiver) {
            for (int index = 0; index < end; index += 2) {
                receiver.receive((int) (letters[index] >>> Integer.SIZE), (int) letters[index], letters[index + 1]);
            }
            end = 0;
        }
    }
}
