package weft.formal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import weft.error.BadInputException;

/**
 * Proves a bench's properties by k-induction. They are tried together, since each can be what makes another inductive. One
 * that breaks the induction step is set aside and the rest are tried again, so no proof ever rests on an unproved property.
 */
public final class Prover implements AutoCloseable {
    /** Once a property has failed, the others get this much less time: the verdict is known, and the user waits for its waveform. */
    private static final int HURRY = 40;

    private final Bench bench;
    private final Duration limit;
    private final Map<String, String> rtl;
    private final Solver solver;
    private final Map<Property, Finding> findings = new HashMap<>();
    private final List<Property> proved = new ArrayList<>();
    private final List<Property> open;

    /** The cycles from power-up in which all open properties hold. */
    private int clean;

    /**
     * Starts nothing yet.
     *
     * @param rtl the circuit's Verilog by file name, edited or not
     * @param limit for one question to the solver
     */
    public Prover(Bench bench, Map<String, String> rtl, Duration limit) {
        this.bench = bench;
        this.rtl = rtl;
        this.limit = limit;
        this.solver = new Solver(bench, limit);
        this.open = new ArrayList<>(bench.properties());
    }

    /** A finding for each property, in their order. The depth limits both the search and the induction. */
    public List<Finding> run(int depth, Consumer<String> progress) {
        if (open.isEmpty()) {
            throw new BadInputException(
                    bench.verilog().top() + " has nothing to prove: neither it nor any of its parts has a check(...)");
        }
        progress.accept("reading the " + bench.name());
        solver.load(rtl);
        if (assumptionsAreKnownToHold(depth)) {
            progress.accept("proving the " + bench.name());
            proveQuickly();
            if (!open.isEmpty()) {
                progress.accept("searching " + depth + " cycles of the " + bench.name());
                solver.addMemories();
                search(depth);
                induce(open, clean);
            }
        }
        open.forEach(property ->
                findings.put(property, new Finding(property, Finding.Result.BOUNDED, clean, Optional.empty())));
        return bench.properties().stream()
                .map(property -> requireNonNull(findings.get(property)))
                .toList();
    }

    /** Writes a VCD file with all signals of the circuit. */
    public void writeWaveform(Finding.Counterexample counterexample, Path file) {
        solver.replay(counterexample, file);
    }

    @Override
    public void close() {
        solver.close();
    }

    /** Anything follows from assumptions that no run keeps, so nothing is proved until the solver has found one that does. */
    private boolean assumptionsAreKnownToHold(int cycles) {
        Optional<Boolean> canHold = bench.hasOwnAssumptions() ? solver.assumptionsCanHold(cycles) : Optional.of(true);
        if (canHold.equals(Optional.of(false))) {
            throw new BadInputException(
                    "no inputs keep the assumptions of " + bench.verilog().top() + " for " + cycles
                            + " cycles without a reset, so a proof would say nothing");
        }
        return canHold.isPresent();
    }

    /** Most properties need one cycle and no memory. Once proved, they shorten the search for the others. */
    private void proveQuickly() {
        induce(holding(open, candidates -> solver.search(candidates, proved, 0, 1)), 1);
    }

    /** The properties must hold for that many cycles from power-up. */
    private void induce(List<Property> properties, int cycles) {
        List<Property> inductive =
                cycles == 0 ? List.of() : holding(properties, candidates -> solver.step(candidates, proved, cycles));
        inductive.forEach(
                property -> findings.put(property, new Finding(property, Finding.Result.PROVED, 0, Optional.empty())));
        proved.addAll(inductive);
        open.removeAll(inductive);
    }

    /** Sets properties aside until the answer for the rest is yes. None is left if the solver runs out of time. */
    private static List<Property> holding(List<Property> properties, Function<List<Property>, Solver.Answer> question) {
        List<Property> candidates = new ArrayList<>(properties);
        while (!candidates.isEmpty()) {
            Solver.Answer answer = question.apply(candidates);
            if (answer.holds()) {
                break;
            }
            candidates.removeIf(
                    property -> answer.broken().isEmpty() || answer.broken().containsKey(property));
        }
        return candidates;
    }

    private void search(int cycles) {
        while (!open.isEmpty() && clean < cycles) {
            Solver.Answer answer = solver.search(open, proved, clean, cycles);
            clean = answer.cycles();
            if (answer.broken().isEmpty()) {
                return;
            }
            answer.broken()
                    .forEach((property, run) -> findings.put(
                            property, new Finding(property, Finding.Result.FAILED, clean, Optional.of(run))));
            open.removeAll(answer.broken().keySet());
            solver.limitTo(limit.dividedBy(HURRY));
        }
    }
}
