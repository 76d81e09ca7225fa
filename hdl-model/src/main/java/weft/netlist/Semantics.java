package weft.netlist;

import java.math.BigInteger;
import java.util.function.IntFunction;

/** The one defined result of each operation. */
public final class Semantics {
    private Semantics() {}

    /** The value of a node that is neither a signal nor a read, given the value of each operand by its index. */
    public static BigInteger apply(Expr node, IntFunction<BigInteger> operand) {
        int width = node.width();
        BigInteger exact = switch (node.op()) {
            case CONSTANT -> node.value();
            case NAMED -> operand.apply(0);
            case NOT -> operand.apply(0).not();
            case AND -> operand.apply(0).and(operand.apply(1));
            case OR -> operand.apply(0).or(operand.apply(1));
            case XOR -> operand.apply(0).xor(operand.apply(1));
            case ADD -> operand.apply(0).add(operand.apply(1));
            case SUBTRACT -> operand.apply(0).subtract(operand.apply(1));
            case MULTIPLY -> operand.apply(0).multiply(operand.apply(1));
            case EQUAL -> Numbers.of(operand.apply(0).equals(operand.apply(1)));
            case LESS -> Numbers.of(operand.apply(0).compareTo(operand.apply(1)) < 0);
            case LESS_SIGNED -> Numbers.of(signed(node, 0, operand).compareTo(signed(node, 1, operand)) < 0);
            case SHIFT_LEFT -> operand.apply(0).shiftLeft(atMost(operand.apply(1), width));
            case SHIFT_RIGHT -> operand.apply(0).shiftRight(atMost(operand.apply(1), width));
            case SHIFT_RIGHT_SIGNED -> signed(node, 0, operand).shiftRight(atMost(operand.apply(1), width));
            case MUX -> operand.apply(operand.apply(0).signum() != 0 ? 1 : 2);
            case SELECT -> {
                int options = node.operands().size() - 1;
                int index = atMost(operand.apply(0), options);
                yield index < options ? operand.apply(index + 1) : BigInteger.ZERO;
            }
            case SLICE -> operand.apply(0).shiftRight(node.low());
            case CONCAT -> joined(node, 0, node.operands().size() - 1, operand);
            case SIGNAL, READ -> throw new IllegalArgumentException(node.op() + " has no value of its own");
        };
        return Numbers.wrap(exact, width);
    }

    /** Some parts of a concatenation. Halving keeps the work near linear in the width. */
    private static BigInteger joined(Expr node, int first, int last, IntFunction<BigInteger> operand) {
        if (first == last) {
            return operand.apply(first);
        }
        int middle = (first + last) / 2;
        return joined(node, first, middle, operand)
                .shiftLeft(node.lowOf(middle) - node.lowOf(last))
                .or(joined(node, middle + 1, last, operand));
    }

    private static BigInteger signed(Expr node, int index, IntFunction<BigInteger> operand) {
        return Numbers.signed(operand.apply(index), node.operand(index).width());
    }

    private static int atMost(BigInteger value, int limit) {
        return value.min(BigInteger.valueOf(limit)).intValue();
    }
}
