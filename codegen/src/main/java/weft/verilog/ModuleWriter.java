package weft.verilog;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.netlist.Definition;
import weft.netlist.Expr;
import weft.netlist.Identifiers;
import weft.netlist.Signal;
import weft.netlist.Statement;
import weft.netlist.Storage;
import weft.verilog.text.Syntax;

/**
 * Writes one definition as a module. Registers keep their {@code if} and {@code case} trees. Each wire is one continuous
 * assignment, which can neither infer a latch nor miss its first evaluation as an {@code always @*} block can.
 */
final class ModuleWriter {
    /** A memory of more words is cleared by several loops. */
    private static final int LONGEST_LOOP = 1024;

    private static final int PIECE = 256;

    private final Definition definition;
    private final Roms roms;
    private final boolean isTop;
    private final ModuleText text;
    private final Nets nets = new Nets();
    private final Map<Expr, String> names = new HashMap<>();
    private final List<String> declarations = new ArrayList<>();
    private final List<String> logic = new ArrayList<>();

    ModuleWriter(Definition definition, Roms roms, boolean isTop) {
        this.definition = definition;
        this.roms = roms;
        this.isTop = isTop;
        this.text = new ModuleText(definition.name(), definition);
    }

    String write() {
        text.header.add(
                "// Generated from " + definition.origin().className().replaceAll("[^!-~]", "?") + ". Do not edit.");
        definition.origin().parameters().forEach(parameter -> text.header.addAll(Syntax.comment(parameter)));
        roms.below(definition)
                .forEach((path, file) -> text.parameters.add(Roms.parameter(path) + " = \"" + file + "\""));
        name();

        Map<Expr, Signal> registers = new HashMap<>();
        definition.signals(Signal.Kind.REGISTER).forEach(register -> registers.put(register.leaf(), register));
        Function<Statement, @Nullable Signal> loaded =
                statement -> statement instanceof Statement.Assign assign ? registers.get(assign.target()) : null;
        List<Statement> body = StatementPrinter.withRangeTests(definition.body());
        List<Statement> unreset = block(
                body, statement -> statement instanceof Statement.Write || hasReset(loaded.apply(statement), false));
        List<Statement> reset = block(body, statement -> hasReset(loaded.apply(statement), true));
        List<Statement> checks = block(body, Statement.Check.class::isInstance);

        List<Expr> roots = new ArrayList<>(definition.driven().stream()
                .map(signal -> definition.driver(signal.leaf()))
                .toList());
        Stream.of(unreset, reset, checks)
                .flatMap(block -> Statement.all(block).stream())
                .forEach(statement -> roots.addAll(statement.reads()));
        ExpressionPrinter expressions = new ExpressionPrinter(definition, nets, names, roots, logic);
        StatementPrinter statements = new StatementPrinter(expressions, names);

        text.sections.addAll(List.of(expressions.symbols(), declarations, logic));
        declareSignals(unreset);
        declareMemories();
        for (Signal signal : definition.signals()) {
            if (signal.kind() == Signal.Kind.OUTPUT || signal.kind() == Signal.Kind.WIRE) {
                assign(signal.leaf(), expressions);
            }
        }
        definition.instances().forEach(child -> instantiate(child, expressions));
        text.unreset.addAll(statements.print(unreset));
        text.loads.addAll(statements.print(reset));
        text.formalChecks.addAll(statements.printFormal(checks));
        // Only the top may take an assumption for granted.
        definition
                .checks()
                .forEach(check -> text.assertions.add((check.assumed() && isTop ? "assume (!" : "assert (!")
                        + Identifiers.CHECK_FAILS + "[" + text.assertions.size() + "]);"));
        text.simulatedChecks.addAll(statements.print(checks));
        if (!Stream.of(text.unreset, text.resets, checks).allMatch(List::isEmpty)
                || definition.instances().stream()
                        .anyMatch(child -> child.definition().hasClock())) {
            nets.read(Identifiers.CLOCK, 0, 1);
        }
        text.unused.addAll(nets.sink());
        return text.render();
    }

    /** The body of one {@code always} block. */
    private static List<Statement> block(List<Statement> body, Predicate<Statement> chosen) {
        return Nesting.bounded(Statement.only(body, chosen));
    }

    private static boolean hasReset(@Nullable Signal register, boolean wanted) {
        return register != null && (register.reset() != null) == wanted;
    }

    private void name() {
        List.of(definition.name(), Identifiers.CLOCK, Identifiers.RESET).forEach(nets::reserve);
        if (definition.hasClock()) {
            nets.track(Identifiers.CLOCK, 1);
        }
        for (Signal signal : definition.signals()) {
            nets.reserve(signal.name());
            names.put(signal.leaf(), signal.name());
        }
        definition.rams().forEach(ram -> nets.reserve(ram.name()));
        definition.instances().forEach(child -> nets.reserve(Identifiers.instance(child.name())));
        definition.expressionNames().forEach(nets::reserve);
        for (Definition.Instance child : definition.instances()) {
            for (Signal pin : child.pins()) {
                String net = nets.unique(pin.name());
                names.put(pin.leaf(), net);
                if (pin.kind() == Signal.Kind.OUTPUT) {
                    nets.track(net, pin.width());
                }
            }
        }
    }

    private void declareSignals(List<Statement> unreset) {
        Set<Expr> loaded = new HashSet<>();
        for (Statement statement : Statement.all(unreset)) {
            if (statement instanceof Statement.Assign assign) {
                loaded.add(assign.target());
            }
        }
        for (Signal signal : definition.signals()) {
            String declared = Syntax.range(signal.width()) + signal.name();
            Text initial = Text.constant(signal.initial(), signal.width());
            if (signal.kind() != Signal.Kind.OUTPUT) {
                nets.track(signal.name(), signal.width());
            }
            if (signal.isPort()) {
                text.port(signal.label().replaceFirst("^(\\w+(\\.\\d+)*\\.(?=\\D))?.*", "$1"), signal, signal.name());
            } else if (signal.kind() == Signal.Kind.WIRE) {
                declarations.add("wire " + declared + ";");
            } else if (signal.reset() == null && !loaded.contains(signal.leaf())) {
                declarations.addAll(initial.statement("wire " + declared + " ="));
            } else {
                declarations.add("reg " + declared + ";");
                text.initial.addAll(initial.statement(signal.name() + " ="));
                if (signal.reset() != null) {
                    text.resets.addAll(initial.statement(signal.name() + " <="));
                }
            }
        }
    }

    private void declareMemories() {
        for (Definition.Ram ram : definition.rams()) {
            Storage storage = ram.storage();
            declarations.add((ram.block() ? "(* ram_style = \"block\" *) reg " : "reg ") + Syntax.range(storage.width())
                    + ram.name() + " [0:" + (storage.depth() - 1) + "];");
            nets.track(ram.name() + "[0]", storage.width());
            if (ram.readOnly()) {
                declarations.add("initial $readmemh(" + Roms.parameter(ram.name()) + ", " + ram.name() + ");");
            } else if (storage.depth() > LONGEST_LOOP) {
                clearInPieces(ram);
            } else {
                text.counter = text.counter.isEmpty() ? nets.unique("i") : text.counter;
                String at = text.counter;
                text.initial.add("for (" + at + " = 0; " + at + " < " + storage.depth() + "; " + at + " = " + at
                        + " + 1) " + ram.name() + "[" + at + "] = " + Syntax.zero(storage.width()) + ";");
            }
        }
    }

    /** Yosys takes time with the square of a loop's length, and Verilator unrolls only so many pieces. */
    private void clearInPieces(Definition.Ram ram) {
        int depth = ram.storage().depth();
        text.deepMemories.add(Map.of(
                "name", ram.name(),
                "depth", depth,
                "piece", Math.max(PIECE, depth / PIECE),
                "zero", Syntax.zero(ram.storage().width()),
                "block", nets.unique(ram.name() + "_clear"),
                "first", nets.unique(ram.name() + "_first"),
                "at", nets.unique(ram.name() + "_at")));
    }

    private void assign(Expr leaf, ExpressionPrinter expressions) {
        String name = requireNonNull(names.get(leaf));
        // Printing adds the wires that the assignment needs, so it must come first.
        List<String> lines = expressions.print(definition.driver(leaf), name).statement("assign " + name + " =");
        logic.addAll(lines);
    }

    /** An input that nothing else reads is driven right in the port list. */
    private void instantiate(Definition.Instance child, ExpressionPrinter expressions) {
        Map<String, String> pins = new LinkedHashMap<>();
        for (int index = 0; index < child.pins().size(); index++) {
            Signal pin = child.pins().get(index);
            String net = requireNonNull(names.get(pin.leaf()));
            boolean input = pin.kind() == Signal.Kind.INPUT;
            if (input && !expressions.isRead(pin.leaf())) {
                net = expressions.printShort(definition.driver(pin.leaf()), net);
            } else {
                declarations.add("wire " + Syntax.range(pin.width()) + net + ";");
                if (input) {
                    assign(pin.leaf(), expressions);
                }
            }
            pins.put(child.definition().ports().get(index).name(), net);
        }
        Map<String, String> files = new LinkedHashMap<>();
        roms.below(child.definition())
                .keySet()
                .forEach(path -> files.put(Roms.parameter(path), Roms.parameter(child.name() + "." + path)));
        text.instance(child.definition(), Identifiers.instance(child.name()), files, pins);
    }
}
