package weft.twin.lazy;

import java.util.ArrayList;
import java.util.List;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Logic;
import weft.netlist.Op;

/** Collects the effects of one program: what registers, memories, outputs and checks do in a cycle. */
final class Effects {
    private static final int DEEPEST_GUARD = 8;

    private final Graph graph = new Graph();
    private final Layout layout;
    private final Words words;
    private final List<Effect> effects = new ArrayList<>();
    private int memories;

    Effects(Layout layout) {
        this.layout = layout;
        this.words = new Words(graph, layout);
    }

    Program compile() {
        return Program.compile(graph, effects);
    }

    void store(Expr guard, Layout.Slot slot, Expr value) {
        store(words.single(guard), slot, value);
    }

    void register(Flat.Register register) {
        Layout.Slot slot = layout.slot(register.leaf());
        if (holds(register.next(), register.leaf(), DEEPEST_GUARD)) {
            load(graph.one, slot, register.next(), register.leaf(), DEEPEST_GUARD);
        } else {
            // Loaded in every cycle, but seldom with anything new.
            store(Logic.not(Logic.equal(register.next(), register.leaf())), slot, register.next());
        }
    }

    void memory(Flat.Ram ram) {
        int ordering = ram.writes().size() > 1 ? memories++ : Effect.UNORDERED;
        Layout.Slot shape = layout.bank(ram.storage()).at(0);
        for (Flat.Write write : ram.writes()) {
            for (int part = 0; part < shape.words(); part++) {
                Node address = words.address(ram.storage(), words.single(write.address()), part);
                Node key = graph.or(
                        graph.shiftLeft(address, graph.constant(Log.WIDTH_BITS)),
                        graph.constant(Log.key(0, shape.word(part).width())));
                effects.add(new Effect(
                        words.single(write.enable()),
                        key,
                        words.of(write.data()).get(part),
                        ordering));
            }
        }
    }

    /** Turns the choices between holding and loading back into guards. Their effects exclude each other. */
    private void load(Node guard, Layout.Slot slot, Expr next, Expr held, int depth) {
        if (next == held) {
            return;
        }
        if (holds(next, held, depth)) {
            Node condition = words.single(next.operand(0));
            load(graph.and(guard, condition), slot, next.operand(1), held, depth - 1);
            load(graph.and(guard, graph.not(condition)), slot, next.operand(2), held, depth - 1);
        } else {
            store(guard, slot, next);
        }
    }

    /** Whether a register's next value is, on some path of choices, its present one. */
    private static boolean holds(Expr next, Expr held, int depth) {
        return next == held
                || (next.op() == Op.MUX
                        && depth > 0
                        && (holds(next.operand(1), held, depth - 1) || holds(next.operand(2), held, depth - 1)));
    }

    private void store(Node guard, Layout.Slot slot, Expr value) {
        for (int part = 0; part < slot.words(); part++) {
            Layout.Slot word = slot.word(part);
            effects.add(new Effect(
                    guard,
                    graph.constant(Log.key(word.bit(), word.width())),
                    words.of(value).get(part),
                    Effect.UNORDERED));
        }
    }
}
