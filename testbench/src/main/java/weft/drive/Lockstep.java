package weft.drive;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import weft.netlist.Assembly;
import weft.netlist.Signal;
import weft.sim.model.ArrayModel;
import weft.sim.model.Model;
import weft.sim.model.NetworkModel;
import weft.twin.array.ArrayEngine;

/** Two engines running one array of cells. Each value that is read must be the same on both; if not, Weft has a bug. */
public record Lockstep(ArrayModel first, ArrayModel second) implements ArrayModel {
    private record Both(String name, Probe first, Probe second) implements Probe {
        @Override
        public int width() {
            return first.width();
        }

        @Override
        public long get(int cell, int word) {
            long value = first.get(cell, word);
            return value == second.get(cell, word)
                    ? value
                    : agreed(name + " of cell " + cell, value, second.get(cell, word));
        }

        @Override
        public void set(int cell, int word, long value) {
            first.set(cell, word, value);
            second.set(cell, word, value);
        }

        @Override
        public long getBits(int block, long lanes) {
            return agreed(name, first.getBits(block, lanes), second.getBits(block, lanes));
        }

        @Override
        public void setBits(int block, long lanes, long bits) {
            first.setBits(block, lanes, bits);
            second.setBits(block, lanes, bits);
        }

        @Override
        public void getLanes(int block, long lanes, int word, long[] values) {
            long[] others = values.clone();
            first.getLanes(block, lanes, word, values);
            second.getLanes(block, lanes, word, others);
            int lane = Arrays.mismatch(values, others);
            if (lane >= 0) {
                throw disagreement(name + " of cell " + (block * Long.SIZE + lane), values[lane], others[lane]);
            }
        }

        @Override
        public void setLanes(int block, long lanes, int word, long[] values) {
            first.setLanes(block, lanes, word, values);
            second.setLanes(block, lanes, word, values);
        }
    }

    /** Starts a network on some engines, side by side. It has had no reset yet. */
    public static NetworkModel start(Assembly network, List<ArrayEngine> engines) {
        return new NetworkModel(
                network,
                network.arrays().stream()
                        .map(array -> engines.stream()
                                .map(engine -> engine.compile(array).start(1))
                                .reduce(Lockstep::new)
                                .orElseThrow())
                        .toList());
    }

    @Override
    public Probe port(Signal port) {
        return new Both(port.name(), first.port(port), second.port(port));
    }

    @Override
    public Map<String, Probe> registers() {
        Map<String, Probe> probes = first.registers();
        second.registers().forEach((path, probe) -> probes.merge(path, probe, (a, b) -> new Both(path, a, b)));
        return probes;
    }

    @Override
    public BigInteger read(int cell, String memory, int address) {
        return agreed(memory, first.read(cell, memory, address), second.read(cell, memory, address));
    }

    @Override
    public Supplier<BitSet> watch(Signal output) {
        Supplier<BitSet> a = first.watch(output);
        Supplier<BitSet> b = second.watch(output);
        return () -> agreed(output.name(), a.get(), b.get());
    }

    @Override
    public IntToLongFunction watchBlocks(Signal output) {
        IntToLongFunction a = first.watchBlocks(output);
        IntToLongFunction b = second.watchBlocks(output);
        return block -> agreed(output.name(), a.applyAsLong(block), b.applyAsLong(block));
    }

    @Override
    public void holdReset(boolean raised) {
        first.holdReset(raised);
        second.holdReset(raised);
    }

    @Override
    public Optional<Model.Failure> step(boolean reset) {
        return agreed("the checks", first.step(reset), second.step(reset));
    }

    @Override
    public boolean isAsleep() {
        return first.isAsleep() && second.isAsleep();
    }

    private static <T> T agreed(String what, T a, T b) {
        if (!a.equals(b)) {
            throw disagreement(what, a, b);
        }
        return a;
    }

    private static IllegalStateException disagreement(String what, Object a, Object b) {
        return new IllegalStateException("the twin's engines disagree on " + what + ": " + a + " and " + b);
    }
}
