package weft.drive;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import weft.netlist.Signal;
import weft.sim.model.ArrayModel;
import weft.sim.model.Model;

/** Two engines running one network. Each value that is read must be the same on both; if not, Weft has a bug. */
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
    public Optional<Model.Failure> step(boolean reset) {
        return agreed("the checks", first.step(reset), second.step(reset));
    }

    @Override
    public Optional<ArrayModel> core() {
        return first.core().map(core -> new Lockstep(core, second.core().orElseThrow()));
    }

    @Override
    public boolean isAsleep() {
        return first.isAsleep() && second.isAsleep();
    }

    private static <T> T agreed(String what, T a, T b) {
        if (!a.equals(b)) {
            throw new IllegalStateException("the twin's engines disagree on " + what + ": " + a + " and " + b);
        }
        return a;
    }
}
