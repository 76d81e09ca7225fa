package weft.twin.sliced;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import weft.netlist.CellArray;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Logic;
import weft.netlist.Op;
import weft.sim.model.ArrayModel;
import weft.sim.model.CompiledArray;
import weft.twin.scalar.Effects;
import weft.twin.scalar.Layout;
import weft.twin.scalar.Optimisation;
import weft.twin.scalar.PowerUp;
import weft.twin.scalar.Program;

/** A network compiled for the bit-sliced engine. */
public final class SlicedNetwork implements CompiledArray {
    final CellArray array;
    final Flat flat;
    final Places places;
    final PowerUp powerUp;
    final EdgeCompiler.Edge edge;
    final BlockLinks links;
    final int blocks;

    /** Exports the outputs that are control, and what the others need. */
    final PlaneEmitter.Compiled showing;

    final int[] shownGroups;

    /** For each output that is computed from control alone, the argument of each bit. */
    final Map<Expr, int[]> shownBits = new HashMap<>();

    /** Computes the other outputs of one lane, into their slots. */
    final Program scalarOutputs;

    final Map<Expr, Layout.Slot> outputSlots = new LinkedHashMap<>();

    private final Set<Optimisation> applied = EnumSet.noneOf(Optimisation.class);
    private final int shownPlanes;
    private final long[] planesAtPowerUp;

    public SlicedNetwork(CellArray array, Flat flat) {
        this.array = array;
        this.flat = flat;
        Split split = new Split(array, flat);
        if (split.hasWideControl()) {
            applied.add(Optimisation.WIDE_CONTROL);
        }
        places = new Places(array, flat, split);
        planesAtPowerUp = places.newPlanes();
        blocks = (array.wiring().cells() + Long.SIZE - 1) / Long.SIZE;
        links = new BlockLinks(array, flat, places, blocks);

        Gates gates = new Gates(applied);
        Blaster blaster = places.blaster(gates);
        Exports exports = new Exports();
        for (Expr output : flat.ports().stream()
                .filter(port -> port.op() != Op.SIGNAL)
                .distinct()
                .toList()) {
            if (split.isScalar(output)) {
                outputSlots.put(output, places.layout.allocate(output.width()));
            } else {
                shownBits.put(
                        output,
                        Arrays.stream(blaster.bits(output)).map(exports::of).toArray());
            }
        }
        Bytes bytes = new Bytes(exports, applied);
        Effects effects = bytes.effects(places.layout, split, blaster, Set.of());
        effects.bypassLog();
        outputSlots.forEach((output, slot) -> effects.store(Logic.TRUE, slot, output));
        scalarOutputs = effects.compile();
        showing = PlaneEmitter.compile(gates, List.of(exports.stores));
        shownPlanes = exports.size();
        shownGroups = bytes.groups();

        powerUp = new PowerUp(
                flat.registers().stream()
                        .filter(register -> split.isScalar(register.leaf()))
                        .toList(),
                flat.rams().stream().filter(ram -> split.isData(ram.storage())).toList(),
                places.layout);
        edge = new EdgeCompiler(flat, split, places, applied).compile();
    }

    /** What the compiler applied to this circuit. */
    public Set<Optimisation> optimisations() {
        return Set.copyOf(applied);
    }

    @Override
    public ArrayModel start(int threads) {
        return new SlicedArray(this, threads);
    }

    Block newBlock(int index) {
        int first = index * Long.SIZE;
        long live = IntStream.range(
                        first, Math.min(first + Long.SIZE, array.wiring().cells()))
                .filter(array.wiring()::has)
                .mapToLong(cell -> 1L << cell)
                .sum();
        return new Block(first, live, planesAtPowerUp.clone(), powerUp.newState(), places.links, shownPlanes);
    }
}
