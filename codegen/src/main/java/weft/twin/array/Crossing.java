package weft.twin.array;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import weft.netlist.CellArray;
import weft.sim.model.ArrayModel;

/** Carries the links from one socket of the cells of one array to cells of another. It visits only what may have changed. */
final class Crossing {

    /** Where a cell's socket leads. */
    record Target(int cell, List<ArrayModel.Probe> receives) {}

    /** A signal of one bit, and the wider ones that change only while it is set. */
    private static final class Bit {
        final int signal;
        final Supplier<BitSet> raised;
        final int[] guarded;

        /** The cells in which the far end sees it set. */
        final BitSet carried = new BitSet();

        Bit(int signal, Supplier<BitSet> raised, int[] guarded) {
            this.signal = signal;
            this.raised = raised;
            this.guarded = guarded;
        }
    }

    private final ArrayModel.Probe[] sends;
    private final List<Bit> bits = new ArrayList<>();

    /** The cells whose link is one of these; and for each, the far cell and its probes. */
    private final BitSet linked = new BitSet();

    private final int[] farCells;
    private final ArrayModel.Probe[][] receives;

    private final BitSet now = new BitSet();

    Crossing(ArrayModel model, CellArray.Socket socket, IntUnaryOperator guardOf, List<Optional<Target>> targets) {
        sends = socket.sends().stream().map(model::port).toArray(ArrayModel.Probe[]::new);
        for (int signal : IntStream.range(0, sends.length)
                .filter(index -> sends[index].width() == 1)
                .toArray()) {
            int[] guarded = IntStream.range(0, sends.length)
                    .filter(wide -> sends[wide].width() > 1 && guardOf.applyAsInt(wide) == signal)
                    .toArray();
            bits.add(new Bit(signal, model.watch(socket.sends().get(signal)), guarded));
        }
        IntStream.range(0, targets.size())
                .forEach(cell -> linked.set(cell, targets.get(cell).isPresent()));
        farCells = targets.stream()
                .mapToInt(target -> target.map(Target::cell).orElse(0))
                .toArray();
        receives = targets.stream()
                .map(target -> target.map(Target::receives).orElse(List.of()).toArray(ArrayModel.Probe[]::new))
                .toArray(ArrayModel.Probe[][]::new);
    }

    void carry() {
        for (Bit bit : bits) {
            now.clear();
            now.or(bit.raised.get());
            now.and(linked);
            for (int wide : bit.guarded) {
                carryWide(wide);
            }
            now.xor(bit.carried);
            bit.carried.xor(now);
            for (int cell = now.nextSetBit(0); cell >= 0; cell = now.nextSetBit(cell + 1)) {
                receives[cell][bit.signal].set(farCells[cell], 0, bit.carried.get(cell) ? 1 : 0);
            }
        }
    }

    private void carryWide(int signal) {
        ArrayModel.Probe from = sends[signal];
        for (int word = 0; word < from.words(); word++) {
            for (int cell = now.nextSetBit(0); cell >= 0; cell = now.nextSetBit(cell + 1)) {
                receives[cell][signal].set(farCells[cell], word, from.get(cell, word));
            }
        }
    }
}
