package weft.fpga;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import weft.cosim.replay.Subject;
import weft.netlist.Identifiers;
import weft.verilog.text.Templates;

/** Shift registers around a top that has more ports than an FPGA has pins. No input is constant, and no output unused. */
final class Wrapper {
    /** No module of a design has a capital in its name. */
    static final String MODULE = "Wrapper";

    private Wrapper() {}

    static String around(Subject subject) {
        List<String> pins = new ArrayList<>();
        List<Subject.Net> inputs = new ArrayList<>(subject.inputs());
        if (subject.clocking().hasClock()) {
            pins.add("." + Identifiers.CLOCK + "(clk_i)");
        }
        if (subject.clocking().hasReset()) {
            inputs.add(new Subject.Net(Identifiers.RESET, 1));
        }
        int inputBits = connect(inputs, "wrapper_in_q", pins);
        int outputBits = connect(subject.outputs(), "wrapper_out", pins);
        return Templates.fill(
                Wrapper.class,
                "wrapper.vm",
                Map.of(
                        "name", MODULE,
                        "top", subject.verilog().top(),
                        "pins", pins,
                        "inputBits", inputBits,
                        "outputBits", outputBits));
    }

    /** From bit 1 up. Returns the highest. */
    private static int connect(List<Subject.Net> ports, String vector, List<String> pins) {
        int used = 0;
        for (Subject.Net port : ports) {
            pins.add("." + port.name() + "(" + vector + "[" + (used + port.width()) + ":" + (used + 1) + "])");
            used += port.width();
        }
        return used;
    }
}
