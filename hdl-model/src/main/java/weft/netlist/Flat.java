package weft.netlist;

import java.math.BigInteger;
import java.util.List;

/**
 * A circuit without hierarchy, wires or statements. Its expressions read only the top's inputs, registers and memories.
 *
 * @param ports the value of each of the top's ports; an input's is its leaf
 */
public record Flat(Definition top, List<Expr> ports, List<Register> registers, List<Ram> rams, List<Check> checks) {
    /** A register, whose next value outside reset is {@code next}. */
    public record Register(String path, Signal declared, Expr leaf, Expr next) {}

    /** A memory, with its contents at power-up (zero beyond them) and its writes, of which the last wins. */
    public record Ram(String path, Storage storage, List<BigInteger> contents, List<Write> writes) {}

    /** The enable covers the address's range. */
    public record Write(Expr enable, Expr address, Expr data) {}

    /**
     * A check in one instance.
     *
     * @param onInputs whether it is an assumption of the top, which stimulus must keep
     */
    public record Check(String instance, Statement.Check source, Expr broken, List<Expr> values, boolean onInputs) {}

    public Ram ram(String path) {
        return rams.stream().filter(ram -> ram.path().equals(path)).findFirst().orElseThrow();
    }

    /** The value of one of the top's ports. */
    public Expr valueOf(Signal port) {
        return ports.get(top.ports().indexOf(port));
    }

    public static Flat of(Netlist netlist) {
        return new Flattener(netlist).flatten();
    }
}
