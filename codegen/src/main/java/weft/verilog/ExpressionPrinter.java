package weft.verilog;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.netlist.Definition;
import weft.netlist.Expr;
import weft.netlist.Graphs;
import weft.netlist.Identifiers;
import weft.netlist.Op;
import weft.netlist.Storage;
import weft.verilog.text.Limits;
import weft.verilog.text.Syntax;

/**
 * Prints the expressions of one module. A subexpression is inlined unless it is named, shared, sliced or long; it then
 * becomes a wire, named if need be after the first signal that it feeds.
 *
 * <p>Operands always have the width of their result, so Verilog's rules for sizing never extend or cut anything.
 */
final class ExpressionPrinter {
    private static final int LONGEST_OPERAND = 60;

    /** An operand of a concatenation, as it is printed. */
    private record Part(String text, int width) {}

    private final Definition definition;
    private final Nets nets;
    private final Constants constants;
    private final Map<Expr, Integer> uses = new HashMap<>();
    private final Map<Expr, String> netNames;
    private final Map<Expr, Text> inlined = new HashMap<>();
    private final Map<Storage, String> memories = new HashMap<>();
    private final Map<String, String> symbols = new LinkedHashMap<>();
    private final List<String> symbolLines = new ArrayList<>();
    private final List<String> wires;
    /** For each expression being printed, the nearest named thing that it feeds. */
    private final Map<Expr, String> feeds = new HashMap<>();

    /**
     * Prepares to print some expressions.
     *
     * @param roots all that will be printed, each as often as it will be
     * @param wires takes the declarations of new wires, each before the text that uses it is returned
     */
    ExpressionPrinter(
            Definition definition, Nets nets, Map<Expr, String> signals, List<Expr> roots, List<String> wires) {
        this.definition = definition;
        this.nets = nets;
        this.constants = new Constants(definition);
        this.netNames = new HashMap<>(signals);
        this.wires = wires;
        definition.rams().forEach(ram -> memories.put(ram.storage(), ram.name()));
        roots.forEach(root -> uses.merge(root, 1, Integer::sum));
        for (Expr node : Graphs.postOrder(roots, this::operands)) {
            operands(node).forEach(operand -> uses.merge(operand, 1, Integer::sum));
        }
    }

    boolean isRead(Expr signal) {
        return uses.containsKey(signal);
    }

    /** The {@code localparam}s of the enum constants printed so far. */
    List<String> symbols() {
        return symbolLines;
    }

    String memory(Storage storage) {
        return requireNonNull(memories.get(storage));
    }

    /** The whole right-hand side of an assignment to a signal. */
    Text print(Expr root, String target) {
        List<Expr> order = Graphs.postOrder(List.of(root), expr -> isPrinted(expr) ? List.of() : operands(expr));
        feeds.putIfAbsent(root, target.replaceFirst("_[ioq]$", ""));
        for (int index = order.size() - 1; index >= 0; index--) {
            Expr node = order.get(index);
            String name = ownName(node).orElse(feeds.get(node));
            node.operands().forEach(operand -> feeds.putIfAbsent(operand, name));
        }
        for (Expr node : order) {
            if (!isPrinted(node)) {
                inlined.put(node, compose(constants.replacement(node).orElse(node)));
                if (ownName(node).isPresent() || (uses.getOrDefault(node, 0) > 1 && !isTrivial(node))) {
                    net(node);
                }
            }
        }
        return text(root);
    }

    /** An expression short enough to stand within a line. */
    String printShort(Expr root, String target) {
        return print(root, target).flat().length() > LONGEST_OPERAND
                ? operand(root).flat()
                : text(root).flat();
    }

    /** An expression as slices of at most that many bits, the most significant first. */
    List<String> printSlices(Expr root, String target, int bits) {
        print(root, target);
        String name = net(root);
        nets.read(name, 0, root.width());
        List<String> slices = new ArrayList<>();
        for (int low = (root.width() - 1) / bits * bits; low >= 0; low -= bits) {
            slices.add(Syntax.bits(name, root.width(), low, Math.min(bits, root.width() - low)));
        }
        return slices;
    }

    private Optional<String> ownName(Expr node) {
        return definition
                .nameOf(node)
                .or(() -> node.label().filter(label -> node.op() == Op.NAMED).map(Identifiers::snakeCase));
    }

    /** The operands that are printed. */
    private List<Expr> operands(Expr node) {
        return constants.replacement(node).isPresent() ? List.of() : node.operands();
    }

    private boolean isPrinted(Expr node) {
        return netNames.containsKey(node) || inlined.containsKey(node);
    }

    private boolean isTrivial(Expr node) {
        return isLiteral(node)
                || node.op() == Op.SLICE
                || (node.op() == Op.NOT && netNames.containsKey(node.operand(0)));
    }

    /** Whether it is a constant that one literal can hold. */
    private static boolean isLiteral(Expr node) {
        return node.isConstant() && node.value().bitLength() <= Limits.LITERAL_BITS;
    }

    /** Gives an expression a wire, unless it has one. */
    @CanIgnoreReturnValue
    private String net(Expr node) {
        String name = netNames.get(node);
        if (name == null) {
            name = definition
                    .nameOf(node)
                    .or(() -> ownName(node).map(nets::unique))
                    .orElseGet(() -> node.op() == Op.READ
                            ? nets.unique(memory(node.storage()) + "_word")
                            : nets.numbered(requireNonNull(feeds.get(node))));
            wires.addAll(
                    requireNonNull(inlined.remove(node)).statement("wire " + Syntax.range(node.width()) + name + " ="));
            nets.track(name, node.width());
            netNames.put(node, name);
        }
        return name;
    }

    private Text text(Expr node) {
        String name = netNames.get(node);
        if (name == null) {
            return requireNonNull(inlined.get(node));
        }
        nets.read(name, 0, node.width());
        return Text.primary(name);
    }

    private Text operand(Expr node) {
        if (text(node).flat().length() > LONGEST_OPERAND && !isLiteral(node)) {
            net(node);
        }
        return text(node);
    }

    /** An operand that is printed more than once. */
    private String repeated(Expr node) {
        if (!isTrivial(node)) {
            net(node);
        }
        return text(node).enclosed();
    }

    private Text compose(Expr node) {
        boolean bit = node.width() == 1;
        return switch (node.op()) {
            case CONSTANT ->
                node.label().isEmpty() ? Text.constant(node.value(), node.width()) : Text.primary(symbol(node));
            case SIGNAL -> throw new IllegalStateException("a signal of " + definition.name() + " has no name");
            case READ -> read(node);
            case NAMED -> text(node.operand(0));
            case NOT -> not(node.operand(0));
            case AND -> chain(node, bit ? "&&" : "&");
            case OR -> chain(node, bit ? "||" : "|");
            case XOR -> chain(node, "^");
            case ADD -> chain(node, "+");
            case SUBTRACT -> chain(node, "-");
            case MULTIPLY -> chain(node, "*");
            case EQUAL, LESS, LESS_SIGNED -> comparison(node, true);
            case SHIFT_LEFT ->
                binary(
                        operand(node.operand(0)).enclosed(),
                        "<<",
                        operand(node.operand(1)).enclosed());
            case SHIFT_RIGHT ->
                binary(
                        operand(node.operand(0)).enclosed(),
                        ">>",
                        operand(node.operand(1)).enclosed());
            // The outer cast keeps an unsigned context from making the shift a logical one.
            case SHIFT_RIGHT_SIGNED ->
                Text.primary("$unsigned(" + signed(node.operand(0)) + " >>> "
                        + operand(node.operand(1)).enclosed() + ")");
            case MUX -> mux(node);
            case SELECT -> select(node);
            case SLICE -> slice(node);
            case CONCAT -> concat(node);
        };
    }

    private String symbol(Expr node) {
        String literal = Syntax.literal(node.value(), node.width());
        String label = node.label().orElseThrow();
        return symbols.computeIfAbsent(label + literal, key -> {
            String name = nets.unique(label);
            symbolLines.add("localparam [" + (node.width() - 1) + ":0] " + name + " = " + literal + ";");
            return name;
        });
    }

    private Text read(Expr node) {
        Storage storage = node.storage();
        Expr address = node.operand(0);

        nets.read(memory(storage) + "[0]", 0, storage.width());
        if (constants.fold(storage.holds(address)).isAllOnes()) {
            return Text.primary(memory(storage) + "[" + operand(address).flat() + "]");
        }
        String index = repeated(address);
        String guard = "(" + index + " < " + Syntax.literal(BigInteger.valueOf(storage.depth()), address.width()) + ")";
        return new Text(
                List.of(guard + " ? " + memory(storage) + "[" + index + "] :", Syntax.zero(node.width())), Text.CHOICE);
    }

    private Text not(Expr inner) {
        boolean compares = inner.op() == Op.EQUAL || inner.op() == Op.LESS || inner.op() == Op.LESS_SIGNED;
        if (compares
                && !netNames.containsKey(inner)
                && constants.replacement(inner).isEmpty()) {
            return comparison(inner, false);
        }
        Text text = operand(inner);
        String operand = text.operator().equals(Text.PRIMARY) ? text.flat() : "(" + text.flat() + ")";
        return new Text(List.of((inner.width() == 1 ? "!" : "~") + operand), Text.UNARY);
    }

    private Text comparison(Expr node, boolean holds) {
        boolean swap = node.operand(0).isConstant();
        Expr left = node.operand(swap ? 1 : 0);
        Expr right = node.operand(swap ? 0 : 1);
        String operator =
                node.op() == Op.EQUAL ? (holds ? "==" : "!=") : swap ? (holds ? ">" : "<=") : (holds ? "<" : ">=");
        return node.op() == Op.LESS_SIGNED
                ? binary(signed(left), operator, signed(right))
                : binary(operand(left).enclosed(), operator, operand(right).enclosed());
    }

    private String signed(Expr node) {
        return "$signed(" + operand(node).flat() + ")";
    }

    private static Text binary(String left, String operator, String right) {
        return new Text(List.of(left + " " + operator, right), operator);
    }

    /** A run of one operator, or of plus and minus, needs no parentheses and may take many lines. */
    private Text chain(Expr node, String operator) {
        Text left = text(node.operand(0));
        boolean continues = left.operator().equals(operator) || (isSum(left.operator()) && isSum(operator));
        List<String> pieces = new ArrayList<>(
                continues && left.pieces().size() < Limits.CHAIN
                        ? left.pieces()
                        : List.of(operand(node.operand(0)).enclosed()));
        pieces.set(pieces.size() - 1, pieces.get(pieces.size() - 1) + " " + operator);
        pieces.add(operand(node.operand(1)).enclosed());
        return new Text(pieces, operator);
    }

    private static boolean isSum(String operator) {
        return operator.equals("+") || operator.equals("-");
    }

    private Text mux(Expr node) {
        if (node.width() <= Limits.LITERAL_BITS
                && node.operand(1).isAllOnes()
                && node.operand(2).isZero()
                && node.operand(1).label().isEmpty()) {
            return Text.primary(
                    "{" + node.width() + "{" + operand(node.operand(0)).flat() + "}}");
        }
        List<String> pieces =
                new ArrayList<>(List.of(operand(node.operand(0)).enclosed() + " ? " + arm(node.operand(1)) + " :"));
        Text rest = text(node.operand(2));
        boolean continues = rest.operator().equals(Text.CHOICE) && rest.pieces().size() < Limits.CHAIN;
        pieces.addAll(continues ? rest.pieces() : List.of(arm(node.operand(2))));
        return new Text(pieces, Text.CHOICE);
    }

    private String arm(Expr node) {
        Text text = operand(node);
        return text.operator().equals(Text.CHOICE) ? text.enclosed() : text.flat();
    }

    private Text select(Expr node) {
        int indexBits = node.operand(0).width();
        int options = node.operands().size() - 1;
        boolean full = options == 1 << indexBits;
        String index = repeated(node.operand(0));
        List<String> pieces = new ArrayList<>();
        for (int option = 0; option < (full ? options - 1 : options); option++) {
            if (!node.operand(option + 1).isZero()
                    || (full && !node.operand(options).isZero())) {
                pieces.add("(" + index + " == " + Syntax.literal(BigInteger.valueOf(option), indexBits) + ") ? "
                        + arm(node.operand(option + 1)) + " :");
            }
        }
        pieces.add(full ? arm(node.operand(options)) : Syntax.zero(node.width()));
        return new Text(pieces, Text.CHOICE);
    }

    private Text slice(Expr node) {
        Expr whole = node.operand(0);
        if (node.low() == 0
                && node.width() == 1
                && whole.op() == Op.SHIFT_RIGHT
                && !netNames.containsKey(whole)
                && whole.width() == 1L << whole.operand(1).width()
                && !whole.operand(0).isConstant()) {
            net(whole.operand(0));
            return Text.primary(text(whole.operand(0)).flat() + "["
                    + operand(whole.operand(1)).flat() + "]");
        }
        String name = net(node.operand(0));
        nets.read(name, node.low(), node.width());
        return Text.primary(Syntax.bits(name, node.operand(0).width(), node.low(), node.width()));
    }

    /** Too many parts are joined in groups, each of which gets a wire. */
    private Text concat(Expr node) {
        List<Part> parts = node.operands().stream()
                .map(part -> new Part(operand(part).flat(), part.width()))
                .toList();
        while (parts.size() > Limits.PARTS) {
            List<Part> groups = new ArrayList<>();
            for (int from = 0; from < parts.size(); from += Limits.PARTS) {
                List<Part> group = parts.subList(from, Math.min(parts.size(), from + Limits.PARTS));
                int width = group.stream().mapToInt(Part::width).sum();
                String name = nets.numbered(requireNonNull(feeds.get(node)));
                wires.addAll(joined(group).statement("wire " + Syntax.range(width) + name + " ="));
                groups.add(new Part(name, width));
            }
            parts = groups;
        }
        return joined(parts);
    }

    private static Text joined(List<Part> parts) {
        return Text.concatenation(parts.stream().map(Part::text).toList());
    }
}
