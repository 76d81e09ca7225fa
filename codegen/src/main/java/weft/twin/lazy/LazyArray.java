package weft.twin.lazy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import weft.netlist.CellArray;
import weft.netlist.Flat;
import weft.netlist.Signal;
import weft.sim.ArrayModel;
import weft.sim.Model;

/**
 * One run of a network on the lazy engine. A cell whose state and inputs did not change sleeps, and one that has never
 * woken has no state yet. Words cross the links after all cells have stepped.
 */
final class LazyArray implements ArrayModel {
    private record Watch(Layout.Slot slot, BitSet raised) {}

    private final CompiledArray compiled;
    private final CellArray array;
    private final Kernel kernel;
    private final int sockets;
    private final int socketWords;
    private final long[] powerUp;
    private final long[] @Nullable [] states;
    private final List<Watch> watches = new ArrayList<>();
    private final BitSet unsettled = new BitSet();
    private BitSet awake = new BitSet();
    private BitSet stepping = new BitSet();

    /** Cell and word in one entry, then the value, for each word on its way over a link. */
    private long[] inFlight = new long[256];

    private int inFlightEnd;
    private int sender;

    LazyArray(CompiledArray compiled, Kernel kernel) {
        this.compiled = compiled;
        this.kernel = kernel;
        array = compiled.array;
        sockets = compiled.sockets;
        socketWords = compiled.socketWords;
        powerUp = kernel.newState();
        states = new long[array.wiring().cells()][];
        array.cells()
                .forEach(cell -> awake.set(
                        cell,
                        kernel.step(newState(cell), false, (word, value) -> {})
                                || kernel.failure().isPresent()));
    }

    private long[] newState(int cell) {
        long[] state = kernel.newState();
        array.ties()
                .forEach(tie ->
                        kernel.port(tie.input()).set(state, 0, tie.valueAt().applyAsLong(cell)));
        for (int socket = 0; socket < sockets; socket++) {
            long peer = compiled.destinations[cell * sockets + socket];
            if (peer >= 0) {
                System.arraycopy(
                        powerUp,
                        (int) peer - sockets * socketWords,
                        state,
                        (sockets + socket) * socketWords,
                        socketWords);
            }
        }
        kernel.settle(state);
        return state;
    }

    private long[] state(int cell) {
        long[] state = states[cell];
        if (state == null) {
            state = newState(cell);
            states[cell] = state;
        }
        return state;
    }

    @Override
    public Optional<Model.Failure> step(boolean reset) {
        BitSet cells = awake;
        awake = stepping;
        stepping = cells;
        if (reset) {
            array.cells().filter(cell -> states[cell] != null).forEach(cells::set);
            awake.or(cells);
        }
        Optional<Model.Failure> failure = Optional.empty();
        Kernel.Changes sending = this::send;
        for (sender = cells.nextSetBit(0); sender >= 0; sender = cells.nextSetBit(sender + 1)) {
            boolean changed = kernel.step(state(sender), reset, sending);
            if (kernel.failure().isPresent()) {
                awake.set(sender);
                failure = failure.or(() -> kernel.failure().map(first -> first.below("node_" + sender)));
            }
            if (changed) {
                awake.set(sender);
                settle(sender);
            }
        }
        cells.clear();
        deliver();
        return failure;
    }

    private void send(int word, long value) {
        long peer = word < sockets * socketWords ? compiled.destinations[sender * sockets + word / socketWords] : -1;
        if (peer >= 0) {
            if (inFlightEnd == inFlight.length) {
                inFlight = Arrays.copyOf(inFlight, 2 * inFlightEnd);
            }
            inFlight[inFlightEnd++] = peer + word % socketWords;
            inFlight[inFlightEnd++] = value;
        }
    }

    private void deliver() {
        for (int index = 0; index < inFlightEnd; index += 2) {
            int cell = (int) (inFlight[index] >>> Integer.SIZE);
            state(cell)[(int) inFlight[index]] = inFlight[index + 1];
            awake.set(cell);
            if (compiled.linksReachOutputs) {
                unsettled.set(cell);
            }
        }
        inFlightEnd = 0;
    }

    private void settle(int cell) {
        long[] state = state(cell);
        kernel.settle(state);
        unsettled.clear(cell);
        for (int index = 0; index < watches.size(); index++) {
            Watch watch = watches.get(index);
            watch.raised().set(cell, watch.slot().get(state, 0) != 0);
        }
    }

    @Override
    public boolean isAsleep() {
        return awake.isEmpty();
    }

    @Override
    public Supplier<BitSet> watch(Signal output) {
        Watch watch = new Watch(kernel.port(output), new BitSet());
        array.cells()
                .forEach(cell -> watch.raised()
                        .set(cell, watch.slot().get(states[cell] == null ? newState(cell) : state(cell), 0) != 0));
        watches.add(watch);
        return () -> {
            for (int cell = unsettled.nextSetBit(0); cell >= 0; cell = unsettled.nextSetBit(cell + 1)) {
                settle(cell);
            }
            return watch.raised();
        };
    }

    @Override
    public Probe port(Signal port) {
        return new SlotProbe(kernel.port(port));
    }

    @Override
    public Map<String, Probe> registers() {
        Map<String, Probe> probes = new LinkedHashMap<>();
        compiled.flat
                .registers()
                .forEach(register -> probes.put(register.path(), new SlotProbe(compiled.layout.slot(register.leaf()))));
        return probes;
    }

    @Override
    public BigInteger read(int cell, String memory, int address) {
        Flat.Ram ram = compiled.flat.rams().stream()
                .filter(candidate -> candidate.path().equals(memory))
                .findFirst()
                .orElseThrow();
        return compiled.layout.bank(ram.storage()).at(address).get(state(cell));
    }

    private final class SlotProbe implements Probe {
        private final Layout.Slot slot;

        SlotProbe(Layout.Slot slot) {
            this.slot = slot;
        }

        @Override
        public int width() {
            return slot.width();
        }

        @Override
        public long get(int cell, int word) {
            if (unsettled.get(cell)) {
                settle(cell);
            }
            return slot.get(state(cell), word);
        }

        @Override
        public void set(int cell, int word, long value) {
            if (slot.set(state(cell), word, value)) {
                awake.set(cell);
                unsettled.set(cell);
            }
        }
    }
}
