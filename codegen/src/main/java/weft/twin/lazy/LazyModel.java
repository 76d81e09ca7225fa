package weft.twin.lazy;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Signal;
import weft.sim.model.Model;
import weft.twin.scalar.Layout;
import weft.twin.scalar.Optimisation;

/** One circuit on the lazy engine. Once an edge has changed nothing, it sleeps until an input changes. */
public final class LazyModel implements Model {
    private final Flat flat;
    private final Layout layout = new Layout();
    private final Map<String, Expr> registers = new HashMap<>();
    private final Kernel kernel;
    private final long[] state;
    private boolean settled;
    private boolean asleep;

    public LazyModel(Flat flat) {
        this.flat = flat;
        flat.registers().forEach(register -> registers.put(register.path(), register.leaf()));
        kernel = new Kernel(flat, layout, EnumSet.noneOf(Optimisation.class));
        state = kernel.newState();
    }

    @Override
    public void poke(Signal input, BigInteger bits) {
        if (kernel.port(input).set(state, bits)) {
            settled = false;
            asleep = false;
        }
    }

    @Override
    public BigInteger peek(Signal port) {
        if (!settled) {
            kernel.settle(state);
            settled = true;
        }
        return kernel.port(port).get(state);
    }

    @Override
    public BigInteger register(String path) {
        return layout.slot(requireNonNull(registers.get(path))).get(state);
    }

    @Override
    public BigInteger word(String memory, int address) {
        return layout.bank(flat.ram(memory).storage()).at(address).get(state);
    }

    @Override
    public Optional<Failure> step(boolean reset) {
        if (asleep && !reset) {
            return Optional.empty();
        }
        boolean changed = kernel.step(state, reset, (word, value) -> {});
        settled &= !changed;
        asleep = !changed && !reset && kernel.failure().isEmpty();
        return kernel.failure();
    }

    /** The checks and assumptions that would fail if the clock rose now. */
    public List<Flat.Check> wouldFail() {
        return kernel.wouldFail(state);
    }
}
