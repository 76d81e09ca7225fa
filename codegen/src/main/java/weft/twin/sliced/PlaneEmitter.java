package weft.twin.sliced;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import weft.twin.scalar.CodeLoader;
import weft.twin.scalar.Optimisation;
import weft.twin.scalar.Program;

/**
 * Compiles gates to straight-line code that stores some of them among a log's arguments. The code comes in stages, which
 * run in order on one scratch array, so a later stage reuses what an earlier one computed.
 */
final class PlaneEmitter {
    /** The most bytes of a gate, a store or a call, unless it negates an operand. */
    private static final int STEP_BYTES = 24;

    private static final int NEGATION_BYTES = 4;

    /** Leaves room for the method's return. */
    private static final int BUDGET = CodeLoader.HUGE_METHOD - STEP_BYTES;

    private static final int FIRST_LOCAL = 4;
    private static final int DEEPEST_TREE = 12;
    private static final int NOWHERE = -1;
    private static final Type LONG = Type.LONG_TYPE;

    record Store(int argument, int gate) {}

    record Compiled(List<Program.Code> stages, int scratchWords) {}

    /** Computes a gate; or if it has an argument, stores one there. */
    private record Step(int gate, int argument) {}

    private final Gates gates;
    private final CodeLoader loader = new CodeLoader();
    private final List<List<Step>> methods = new ArrayList<>();
    private final int[] uses;
    private final int[] madeIn;
    private final int[] lastUsedIn;
    private final int[] depth;
    private final int[] local;
    private final int[] spill;
    private final Deque<Integer> freeSpills = new ArrayDeque<>();
    private int scratchWords;

    /** The most bytes that the steps of the last method take. */
    private int bytes;

    private PlaneEmitter(Gates gates) {
        this.gates = gates;
        uses = new int[gates.size()];
        depth = new int[gates.size()];
        lastUsedIn = new int[gates.size()];
        madeIn = IntStream.range(0, gates.size()).map(gate -> NOWHERE).toArray();
        local = madeIn.clone();
        spill = madeIn.clone();
    }

    static Compiled compile(Gates gates, List<List<Store>> stages) {
        PlaneEmitter emitter = new PlaneEmitter(gates);
        List<Integer> ends = new ArrayList<>(List.of(0));
        for (List<Store> stage : stages) {
            emitter.startMethod();
            stage.forEach(emitter::schedule);
            ends.add(emitter.methods.size());
        }
        IntStream.range(0, emitter.methods.size())
                .forEach(method -> emitter.loader.definePart("Gates" + method, code -> emitter.write(method, code)));
        List<Program.Code> entries = IntStream.range(0, stages.size())
                .mapToObj(stage -> emitter.loader.entry(emitter.caller(ends.get(stage), ends.get(stage + 1))))
                .toList();
        return new Compiled(entries, emitter.scratchWords);
    }

    /** Defines a part that calls some methods in order, through further parts if they are many. */
    private String caller(int from, int to) {
        int middle = (from + to) / 2;
        List<String> callees = to - from > BUDGET / STEP_BYTES
                ? List.of(caller(from, middle), caller(middle, to))
                : IntStream.range(from, to).mapToObj(method -> "Gates" + method).toList();
        String name = "Calls" + from + "To" + to;
        loader.definePart(name, code -> callees.forEach(callee -> CodeLoader.call(code, callee)));
        return name;
    }

    private void schedule(Store store) {
        Deque<Integer> path = new ArrayDeque<>(List.of(gates.source(store.gate())));
        while (!path.isEmpty()) {
            int gate = path.element();
            int[] inputs = gates.inputs(gate);
            if (isReady(gate)) {
                path.pop();
            } else if (!isReady(inputs[0]) || !isReady(inputs[1])) {
                path.push(gates.source(inputs[isReady(inputs[0]) ? 1 : 0]));
            } else {
                madeIn[gate] = add(new Step(gate, NOWHERE));
                use(inputs[0]);
                use(inputs[1]);
            }
        }
        add(new Step(store.gate(), store.argument()));
        use(store.gate());
    }

    /** Leaves cost only a load, and the processor folds a negation into its user; so neither gets a variable. */
    private boolean isReady(int gate) {
        int source = gates.source(gate);
        return madeIn[source] != NOWHERE || gates.inputs(source).length == 0;
    }

    @CanIgnoreReturnValue
    private int add(Step step) {
        int most = STEP_BYTES;
        for (int operand : step.argument() == NOWHERE ? gates.inputs(step.gate()) : new int[] {step.gate()}) {
            most += gates.source(operand) == operand ? 0 : NEGATION_BYTES;
        }
        if (bytes + most > BUDGET) {
            startMethod();
        }
        bytes += most;
        methods.get(methods.size() - 1).add(step);
        return methods.size() - 1;
    }

    private void startMethod() {
        methods.add(new ArrayList<>());
        bytes = 0;
    }

    private void use(int gate) {
        int source = gates.source(gate);
        uses[source]++;
        lastUsedIn[source] = methods.size() - 1;
    }

    private void write(int method, MethodVisitor visitor) {
        InstructionAdapter code = new InstructionAdapter(visitor);
        Set<Integer> dead = new LinkedHashSet<>();
        int locals = 0;
        for (Step step : methods.get(method)) {
            int gate = step.gate();
            if (step.argument() != NOWHERE) {
                address(code, CodeLoader.LOG, step.argument());
                push(code, gate, method, dead);
                code.astore(LONG);
                continue;
            }
            int[] inputs = gates.inputs(gate);
            int tree = 1 + Math.max(depth[gates.source(inputs[0])], depth[gates.source(inputs[1])]);
            if (uses[gate] == 1 && lastUsedIn[gate] == method && tree < DEEPEST_TREE) {
                depth[gate] = tree;
                continue;
            }
            compute(code, gate, method, dead);
            local[gate] = FIRST_LOCAL + 2 * locals++;
            code.store(local[gate], LONG);
            if (lastUsedIn[gate] > method) {
                gates.applied.add(freeSpills.isEmpty() ? Optimisation.SPILLED_GATE : Optimisation.REUSED_SPILL);
                spill[gate] = freeSpills.isEmpty() ? scratchWords++ : freeSpills.pop();
                address(code, CodeLoader.SCRATCH, spill[gate]);
                code.load(local[gate], LONG);
                code.astore(LONG);
            }
        }
        dead.forEach(freeSpills::push);
    }

    /** Notes the words of the scratch array that no later method reads. */
    private void push(InstructionAdapter code, int gate, int method, Set<Integer> dead) {
        if (local[gate] == NOWHERE) {
            compute(code, gate, method, dead);
        } else if (madeIn[gate] == method) {
            code.load(local[gate], LONG);
        } else {
            address(code, CodeLoader.SCRATCH, spill[gate]);
            code.aload(LONG);
            if (lastUsedIn[gate] == method) {
                dead.add(spill[gate]);
            }
        }
    }

    private void compute(InstructionAdapter code, int number, int method, Set<Integer> dead) {
        Gates.Gate gate = gates.get(number);
        for (int input : gates.inputs(number)) {
            push(code, input, method, dead);
        }
        switch (gate.kind()) {
            case CONSTANT -> code.lconst(-gate.a());
            case STATE, HANDED_BACK -> {
                address(code, gate.kind() == Gates.Kind.STATE ? CodeLoader.STATE : CodeLoader.LOG, gate.a());
                code.aload(LONG);
            }
            case NOT -> {
                code.lconst(-1);
                code.xor(LONG);
            }
            case AND -> code.and(LONG);
            case OR -> code.or(LONG);
            case XOR -> code.xor(LONG);
        }
    }

    private static void address(InstructionAdapter code, int array, int index) {
        code.visitVarInsn(Opcodes.ALOAD, array);
        code.iconst(index);
    }
}
