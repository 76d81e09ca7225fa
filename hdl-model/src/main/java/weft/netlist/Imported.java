package weft.netlist;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a definition was read from, if it is a user's Verilog. Its body is what the twin runs, while generated Verilog
 * instantiates the original module. The reset value of each of its registers is only the value at power-up, because the body
 * itself reads the reset.
 *
 * @param parameters each override as Verilog text, by the parameter's name
 * @param files the text of each original file, by the name that it gets in a generated folder
 * @param pins for each of the definition's domains, which of that domain's ports the module has
 */
public record Imported(String module, Map<String, String> parameters, Map<String, String> files, List<Pins> pins) {
    /**
     * The ports of one domain.
     *
     * @param inReset if the module has a reset port, a leaf of one bit that is set during reset, whatever the port's polarity
     */
    public record Pins(boolean clock, Optional<Expr> inReset) {}

    /** Gives a component the behaviour of a Verilog module, in place of a {@code build}. */
    public interface Reader {
        /**
         * Returns a definition with the shell's name, ports and handshakes, and as many domains, with the contents of its
         * memories at power-up. The shell has no body.
         */
        Netlist read(Definition shell);
    }
}
