package weft.twin.sliced;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Graphs;
import weft.netlist.Logic;
import weft.netlist.Op;
import weft.twin.scalar.Layout;
import weft.twin.scalar.Notes;
import weft.twin.scalar.Program;

/**
 * Compiles a clock edge in three phases. Plane code finds each job's mask, and the control that jobs read. The jobs run in
 * their lanes: they log changes to data, and hand back what control needs from data. More plane code then finds the next
 * control state.
 */
final class EdgeCompiler {

    /**
     * The result.
     *
     * @param handedBackTo the end of the arguments that jobs OR their bits into, which come first
     * @param next the first argument of the next state of the registers
     */
    record Edge(
            PlaneEmitter.Compiled planes,
            List<Job> jobs,
            List<PlaneWrite> writes,
            int handedBackTo,
            int next,
            int arguments,
            Notes notes) {}

    private final Flat flat;
    private final Split split;
    private final Places places;
    private final Gates gates = new Gates();
    private final Blaster blaster;
    private final Exports exports = new Exports();
    private final Map<Integer, Draft> drafts = new LinkedHashMap<>();

    /** For each scalar expression that control needs, gates that are all set wherever it does. */
    private final Map<Expr, List<Integer>> demands = new LinkedHashMap<>();

    EdgeCompiler(Flat flat, Split split, Places places) {
        this.flat = flat;
        this.split = split;
        this.places = places;
        this.blaster = places.blaster(gates);
    }

    /** The layout must end with the data. */
    Edge compile() {
        List<Expr> wanted = findDemands();
        List<Integer> firstArguments =
                wanted.stream().map(value -> exports.reserve(value.width())).toList();
        int handedBackTo = exports.size();
        for (int index = 0; index < wanted.size(); index++) {
            Expr value = wanted.get(index);
            draft(requireNonNull(demands.get(value))).handBack(value, firstArguments.get(index));
            blaster.define(value, gates.planes(Gates.Kind.HANDED_BACK, firstArguments.get(index), value.width()));
        }
        flat.registers().stream()
                .filter(register -> split.isScalar(register.leaf()))
                .forEach(this::loadData);
        flat.rams().stream()
                .filter(ram -> split.isData(ram.storage()) && !ram.writes().isEmpty())
                .forEach(ram -> draft(ram.writes().stream()
                                .map(write -> factors(write.enable()))
                                .reduce(EdgeCompiler::shared)
                                .orElseThrow())
                        .write(ram));
        Notes notes = watchChecks();

        List<Job> jobs = jobs();
        List<PlaneWrite> writes = flat.rams().stream()
                .filter(ram -> !split.isData(ram.storage()))
                .flatMap(ram -> ram.writes().stream()
                        .map(write -> new PlaneWrite(
                                places.plane(ram.storage(), 0), ram.storage().depth(), write, blaster, exports)))
                .toList();
        int next = exports.reserve(places.signalPlanes - places.inputPlanes);
        // What needs nothing handed back is computed early, beside the logic that it shares with the masks.
        List<PlaneEmitter.Store> early = new ArrayList<>();
        List<PlaneEmitter.Store> late = new ArrayList<>();
        List<PlaneEmitter.Store> stores = nextState(next - places.inputPlanes);
        stores.addAll(exports.stores);
        BitSet waits = dependentOnJobs();
        stores.forEach(store -> (waits.get(store.gate()) ? late : early).add(store));

        return new Edge(
                PlaneEmitter.compile(gates, List.of(early, late)),
                jobs,
                writes,
                handedBackTo,
                next,
                exports.size(),
                notes);
    }

    /** Those that read something go before those that change it, as far as they can. */
    private List<Job> jobs() {
        List<Draft> live = drafts.values().stream()
                .filter(draft -> draft.mask != Gates.FALSE)
                .toList();
        Function<Draft, List<Draft>> readers = writer -> live.stream()
                .filter(reader -> !Collections.disjoint(reader.reads, writer.writes))
                .toList();
        List<Draft> order = Graphs.postOrder(live, readers, cycle -> {});
        List<Job> jobs = new ArrayList<>();
        for (Draft draft : order) {
            // A job for all lanes uses the log, which notices when nothing changes and so lets the block sleep.
            boolean atOnce = draft.mask != Gates.TRUE
                    && !draft.writes.isEmpty()
                    && order.subList(0, jobs.size()).containsAll(readers.apply(draft));
            int[] sends = draft.writes.stream()
                    .flatMap(written -> atOnce && written instanceof Expr register
                            ? Stream.of(places.layout.slot(register))
                            : Stream.empty())
                    .flatMapToInt(slot -> IntStream.range(0, slot.words()).map(slot::wordAt))
                    .filter(word -> word < places.links.sentWords())
                    .distinct()
                    .toArray();
            Program program = draft.compile(atOnce);
            jobs.add(new Job(exports.of(draft.mask), program, draft.bytes.groups(), atOnce, sends));
        }
        return jobs;
    }

    /** Follows the next control state down through choices that the planes can make, to the scalar values below them. */
    private List<Expr> findDemands() {
        flat.registers().stream()
                .filter(register -> !split.isScalar(register.leaf()))
                .forEach(register -> demand(register.next(), List.of()));
        for (Flat.Ram ram : flat.rams()) {
            for (Flat.Write write : split.isData(ram.storage()) ? List.<Flat.Write>of() : ram.writes()) {
                demand(write.enable(), List.of());
                List.of(write.address(), write.data()).forEach(value -> demand(value, factors(write.enable())));
            }
        }
        Function<Expr, List<Expr>> scalarOperands =
                node -> node.operands().stream().filter(split::isScalar).toList();
        Set<Expr> inPlanes = leftToPlanes(Graphs.postOrder(List.copyOf(demands.keySet()), scalarOperands));
        List<Expr> order = Graphs.postOrder(
                List.copyOf(demands.keySet()),
                node -> inPlanes.contains(node) ? scalarOperands.apply(node) : List.of());
        for (int index = order.size() - 1; index >= 0; index--) {
            Expr node = order.get(index);
            for (int operand = 0;
                    inPlanes.contains(node) && operand < node.operands().size();
                    operand++) {
                List<Integer> guard = new ArrayList<>(requireNonNull(demands.get(node)));
                if (operand > 0 && isChoiceOfPlanes(node)) {
                    guard.addAll(factors(operand == 1 ? node.operand(0) : Logic.not(node.operand(0))));
                }
                demand(node.operand(operand), guard);
            }
        }
        return order.stream().filter(node -> !inPlanes.contains(node)).toList();
    }

    /**
     * Of some scalar expressions, operands first, those that gates compute: choices that the planes can make, what has
     * only such operands, and whatever leaves fewer bits to hand back.
     */
    private Set<Expr> leftToPlanes(List<Expr> nodes) {
        Set<Expr> inPlanes = new HashSet<>();
        Map<Expr, Integer> handedBack = new HashMap<>();
        for (Expr node : nodes) {
            List<Expr> below =
                    node.operands().stream().filter(split::isScalar).distinct().toList();
            int bits = below.stream().mapToInt(handedBack::get).sum();
            if (isChoiceOfPlanes(node)
                    || (Split.fitsPlanes(node) && (bits < node.width() || inPlanes.containsAll(below)))) {
                inPlanes.add(node);
            }
            handedBack.put(node, Math.min(bits == 0 || !inPlanes.contains(node) ? node.width() : bits, node.width()));
        }
        return inPlanes;
    }

    private boolean isChoiceOfPlanes(Expr node) {
        return (node.op() == Op.MUX || (node.op() == Op.AND && node.width() == 1)) && !split.isScalar(node.operand(0));
    }

    private void demand(Expr value, List<Integer> guard) {
        if (split.isScalar(value)) {
            demands.merge(value, guard, EdgeCompiler::shared);
        }
    }

    private void loadData(Flat.Register register) {
        Load load = Load.of(register);
        List<Integer> guard = load.conditions().stream()
                .flatMap(condition -> factors(condition).stream())
                .toList();
        Expr value = load.value();
        Layout.Slot slot = places.layout.slot(register.leaf());
        if (load.conditions().stream().anyMatch(split::isScalar)) {
            draft(guard).load(register);
        } else if (value.op() == Op.MUX
                && isChoiceOfPlanes(value)
                && value.operand(1).op() == Op.SELECT
                && value.operand(2).op() == Op.SELECT) {
            // Each side is worth a job of its own, so that no lane fetches both.
            draft(both(guard, value.operand(0))).move(register.leaf(), slot, value.operand(1));
            draft(both(guard, Logic.not(value.operand(0)))).move(register.leaf(), slot, value.operand(2));
        } else {
            draft(guard).move(register.leaf(), slot, value);
        }
    }

    private List<Integer> both(List<Integer> guard, Expr condition) {
        return Stream.concat(guard.stream(), factors(condition).stream()).toList();
    }

    /** The checks that the planes can decide share one job, which runs only where one of them has failed. */
    private Notes watchChecks() {
        Notes notes = new Notes(flat.checks(), places.layout);
        int anyFailed = flat.checks().stream()
                .map(Flat.Check::broken)
                .filter(broken -> !split.isScalar(broken))
                .mapToInt(blaster::bit)
                .reduce(Gates.FALSE, gates::or);
        flat.checks()
                .forEach(check -> draft(split.isScalar(check.broken()) ? factors(check.broken()) : List.of(anyFailed))
                        .watch(check, notes));
        return notes;
    }

    private List<PlaneEmitter.Store> nextState(int offset) {
        List<PlaneEmitter.Store> stores = new ArrayList<>();
        for (Flat.Register register : flat.registers()) {
            int[] bits = split.isScalar(register.leaf()) ? new int[0] : blaster.bits(register.next());
            for (int bit = 0; bit < bits.length; bit++) {
                stores.add(new PlaneEmitter.Store(offset + places.plane(register.leaf()) + bit, bits[bit]));
            }
        }
        return stores;
    }

    private BitSet dependentOnJobs() {
        BitSet dependent = new BitSet();
        for (int gate = 0; gate < gates.size(); gate++) {
            boolean waits = gates.get(gate).kind() == Gates.Kind.HANDED_BACK;
            for (int input : gates.inputs(gate)) {
                waits |= dependent.get(input);
            }
            dependent.set(gate, waits);
        }
        return dependent;
    }

    /** The factors of a condition that the planes know, the outermost first. */
    private List<Integer> factors(Expr condition) {
        return Graphs.<Expr>postOrder(List.of(condition), node -> node.op() == Op.AND ? node.operands() : List.of())
                .stream()
                .filter(node -> node.op() != Op.AND && !split.isScalar(node))
                .map(blaster::bit)
                .toList();
    }

    private static List<Integer> shared(List<Integer> a, List<Integer> b) {
        return a.stream().filter(b::contains).toList();
    }

    private Draft draft(List<Integer> factors) {
        Set<Integer> set = new HashSet<>(factors);
        int mask = Gates.TRUE;
        for (int factor : factors) {
            mask = gates.and(mask, factor);
            set.add(mask);
        }
        return drafts.computeIfAbsent(mask, key -> {
            Bytes bytes = new Bytes(exports);
            return new Draft(key, split, bytes, bytes.effects(places.layout, split, blaster, set));
        });
    }
}
