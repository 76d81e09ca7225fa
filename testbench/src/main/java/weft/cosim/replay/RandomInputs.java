package weft.cosim.replay;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import weft.error.BadInputException;
import weft.netlist.Definition;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Graphs;
import weft.netlist.Netlist;
import weft.netlist.Numbers;
import weft.netlist.Signal;
import weft.netlist.Statement;
import weft.sim.CheckFailedException;
import weft.sim.model.Model;
import weft.twin.lazy.LazyModel;

/**
 * Drives any circuit with random inputs. A stream that has raised {@code valid} holds until it is taken, and inputs that
 * break an assumption are drawn again.
 */
final class RandomInputs {
    /** How likely each single bit is to be set is drawn afresh this often, so that queues both fill and empty. */
    private static final int PHASE = 50;

    private static final int MOST_TRIES = 20_000;
    private static final int RESET_CYCLES = 2;

    private final Definition top;
    private final LazyModel twin;
    private final Random random;
    private final List<Signal> inputs;
    private final Map<Signal, Double> bias = new HashMap<>();
    private final Map<Flat.Check, List<Signal>> assumed = new HashMap<>();

    /** The constants that assumptions mention, near which legal values are likely. */
    private final List<BigInteger> landmarks = new ArrayList<>(List.of(BigInteger.ZERO));

    RandomInputs(Netlist netlist, long seed) {
        Flat flat = Flat.of(netlist);
        top = netlist.top();
        twin = new LazyModel(flat);
        random = new Random(new SplittableRandom(seed).nextLong());
        inputs = top.signals(Signal.Kind.INPUT);
        for (Flat.Check check : flat.checks()) {
            if (check.onInputs()) {
                List<Expr> cone = Graphs.postOrder(List.of(check.broken()), Expr::operands);
                assumed.put(
                        check,
                        inputs.stream()
                                .filter(input -> cone.contains(input.leaf()))
                                .toList());
                cone.stream().filter(Expr::isConstant).forEach(constant -> landmarks.add(constant.value()));
            }
        }
    }

    void run(int cycles, Recording recording) {
        Model recorded = new RecordedModel(twin, top, recording);
        Set<Signal> held = Set.of();
        for (int cycle = 0; cycle < cycles; cycle++) {
            if (cycle % PHASE == 0) {
                inputs.forEach(input -> bias.put(input, 0.1 + 0.2 * random.nextInt(5)));
            }
            for (Signal input : inputs) {
                if (!held.contains(input)) {
                    draw(input);
                }
            }
            boolean reset = cycles > 4 * RESET_CYCLES && cycle >= cycles / 2 && cycle < cycles / 2 + RESET_CYCLES;
            if (!reset && !assumed.isEmpty()) {
                keepAssumptions(held, cycle);
            }
            held = reset ? Set.of() : stalled();
            Optional<Model.Failure> failure = recorded.step(reset);
            if (failure.isPresent()) {
                throw new CheckFailedException(failure.get().describe(cycle));
            }
        }
    }

    /** The inputs of streams that offer something and are not taken. */
    private Set<Signal> stalled() {
        Set<Signal> stalled = new HashSet<>();
        for (Definition.Handshake stream : top.handshakes()) {
            if (stream.valid().kind() == Signal.Kind.INPUT
                    && twin.peek(stream.valid()).testBit(0)
                    && !twin.peek(stream.ready()).testBit(0)) {
                stalled.add(stream.valid());
                stalled.addAll(stream.data());
            }
        }
        return stalled;
    }

    private void keepAssumptions(Set<Signal> held, int cycle) {
        for (int tries = 0; ; tries++) {
            Optional<Flat.Check> broken =
                    twin.wouldFail().stream().filter(Flat.Check::onInputs).findFirst();
            if (broken.isEmpty()) {
                return;
            }
            List<Signal> free = assumed.getOrDefault(broken.get(), List.of()).stream()
                    .filter(input -> !held.contains(input))
                    .toList();
            if (free.isEmpty() || tries == MOST_TRIES) {
                Statement.Check source = broken.get().source();
                throw new BadInputException(source.line() + ": random stimulus found no inputs for cycle " + cycle
                        + " that keep the assumption \"" + source.text().get(0)
                        + "\". Drive the component yourself, with Cosim.of(component).run(simulation -> ...).");
            }
            free.stream().filter(input -> random.nextBoolean()).forEach(this::draw);
        }
    }

    private void draw(Signal input) {
        int width = input.width();
        BigInteger value = width == 1
                ? Numbers.of(random.nextDouble() < bias.getOrDefault(input, 0.5))
                : switch (random.nextInt(12)) {
                    case 0 -> BigInteger.valueOf(random.nextInt(3) - 1);
                    case 1 -> BigInteger.ONE.shiftLeft(random.nextInt(width));
                    case 2 -> new BigInteger(1 + random.nextInt(Math.min(width, Byte.SIZE)), random);
                    case 3 ->
                        landmarks.get(random.nextInt(landmarks.size())).add(BigInteger.valueOf(random.nextInt(3) - 1));
                    case 4 -> twin.peek(inputs.get(random.nextInt(inputs.size())));
                    default -> new BigInteger(width, random);
                };
        twin.poke(input, Numbers.wrap(value, width));
    }
}
