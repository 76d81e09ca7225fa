package weft.twin.array;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import weft.netlist.CellArray;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Signal;
import weft.sim.model.CompiledArray;
import weft.twin.lazy.LazyNetwork;
import weft.twin.sliced.SlicedNetwork;

/** The engines for a network of cells. They give the same results, and differ in what they are fast at. */
public enum ArrayEngine {
    /** Pays for each busy cell, so it suits a network that is mostly idle. */
    LAZY,
    /** Pays for 64 cells at once, busy or not, and can use threads. */
    BIT_SLICED;

    public CompiledArray compile(CellArray array) {
        CompiledArray own = compileCells(array);
        return array.core()
                .map(core -> compile(core.array()))
                .<CompiledArray>map(core -> threads -> new Bridged(array, own.start(threads), core.start(threads)))
                .orElse(own);
    }

    private CompiledArray compileCells(CellArray array) {
        Flat flat = Flat.of(array.cell());
        Set<Expr> registers =
                flat.registers().stream().map(Flat.Register::leaf).collect(Collectors.toCollection(HashSet::new));
        for (CellArray.Socket socket : array.sockets()) {
            for (Signal sent : socket.sends()) {
                if (!registers.remove(flat.valueOf(sent))) {
                    throw new IllegalArgumentException(
                            sent.label() + " is on a link, so it needs a register of its own");
                }
            }
        }
        return this == LAZY ? new LazyNetwork(array, flat) : new SlicedNetwork(array, flat);
    }
}
