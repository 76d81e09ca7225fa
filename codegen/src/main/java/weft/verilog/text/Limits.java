package weft.verilog.text;

/**
 * The bounds on generated Verilog. Each lies well inside what Verilator 5.006, Icarus 11 and Yosys 0.23 were found to
 * take. {@link weft.netlist.Identifiers} bounds the names.
 */
public final class Limits {
    /**
     * Levels of {@code if}, {@code else if} and {@code case}. The parsers of Icarus and Verilator give up at 1,000 to
     * 1,500, and Yosys warns of deep recursion at 300.
     */
    public static final int NESTING = 64;

    /** Operands in one run of an operator, or in one chain of {@code ?:}. Parsers recurse on these too. */
    public static final int CHAIN = 40;

    /** Parts of one concatenation, which Verilator turns into a tree as deep as it has parts. */
    public static final int PARTS = 128;

    /** Bits of one literal or replication. No token may pass 16 KiB in Icarus, which is also slow to replicate a bit. */
    public static final int LITERAL_BITS = 1024;

    /** Bits of one argument of {@code $display} and its kin, beyond which Verilator refuses it. */
    public static final int SHOWN_BITS = 8192;

    /** Characters of one string before they are escaped, which can make it sixteen times as long. */
    public static final int STRING = 256;

    /** Characters of the string in an attribute, which is one token and cannot be written in pieces. */
    public static final int ATTRIBUTE = 16_000;

    private Limits() {}
}
