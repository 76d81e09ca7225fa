package weft.netlist;

/** What an {@link Expr} computes. Operands have the result's width unless stated here. */
public enum Op {
    CONSTANT,
    /** A port, wire or register, known by the expression's identity. */
    SIGNAL,
    /** The word of a memory at an address, or zero beyond its depth. */
    READ,
    /** Its operand, under a label for the Verilog. */
    NAMED,
    NOT,
    AND,
    OR,
    XOR,
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** One bit, from two operands of equal width; so are the next two. */
    EQUAL,
    LESS,
    LESS_SIGNED,
    /** The amount, the second operand, has any width; so it has in the next two. */
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_SIGNED,
    /** A one-bit condition, the value if it is set, the value if not. */
    MUX,
    /** An index, then the options; zero beyond the last. */
    SELECT,
    SLICE,
    /** Parts of any width, the most significant first. */
    CONCAT
}
