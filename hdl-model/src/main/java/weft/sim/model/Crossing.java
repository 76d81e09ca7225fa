package weft.sim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import weft.netlist.CellArray;

/** Carries the links from one socket of the cells of one array to cells of other arrays. It visits only what may have changed. */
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

    /** The wide signals without a guard, which are carried in every cycle. */
    private final int[] unguarded;

    /** The cells whose link is one of these; and for each, the far cell and its probes. */
    private final BitSet linked = new BitSet();

    private final int[] farCells;
    private final ArrayModel.Probe[][] receives;
    private final BitSet now = new BitSet();

    /** The targets are by the sending cell. */
    Crossing(ArrayModel model, CellArray.Socket socket, int cells, Map<Integer, Target> targets) {
        sends = socket.sends().stream().map(model::port).toArray(ArrayModel.Probe[]::new);
        Map<Integer, Integer> guards = socket.guards();
        int[] wide = IntStream.range(0, sends.length)
                .filter(signal -> sends[signal].width() > 1)
                .toArray();
        for (int signal : IntStream.range(0, sends.length)
                .filter(index -> sends[index].width() == 1)
                .toArray()) {
            int[] guarded = Arrays.stream(wide)
                    .filter(other -> guards.getOrDefault(other, -1) == signal)
                    .toArray();
            bits.add(new Bit(signal, model.watch(socket.sends().get(signal)), guarded));
        }
        unguarded = Arrays.stream(wide)
                .filter(signal -> !guards.containsKey(signal))
                .toArray();
        farCells = new int[cells];
        receives = new ArrayModel.Probe[cells][];
        targets.forEach((cell, target) -> {
            linked.set(cell);
            farCells[cell] = target.cell();
            receives[cell] = target.receives().toArray(ArrayModel.Probe[]::new);
        });
    }

    void carry() {
        for (int signal : unguarded) {
            carryWide(signal, linked);
        }
        for (Bit bit : bits) {
            now.clear();
            now.or(bit.raised.get());
            now.and(linked);
            for (int signal : bit.guarded) {
                carryWide(signal, now);
            }
            now.xor(bit.carried);
            bit.carried.xor(now);
            for (int cell = now.nextSetBit(0); cell >= 0; cell = now.nextSetBit(cell + 1)) {
                receives[cell][bit.signal].set(farCells[cell], 0, bit.carried.get(cell) ? 1 : 0);
            }
        }
    }

    private void carryWide(int signal, BitSet cells) {
        ArrayModel.Probe from = sends[signal];
        for (int word = 0; word < from.words(); word++) {
            for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
                receives[cell][signal].set(farCells[cell], word, from.get(cell, word));
            }
        }
    }
}
