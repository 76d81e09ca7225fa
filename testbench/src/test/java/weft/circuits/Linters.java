package weft.circuits;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import weft.eda.Job;
import weft.eda.Tool;
import weft.files.Workspace;
import weft.verilog.Verilog;

/** The outside tools' opinions of some Verilog. Each method returns the tool's log, or throws if the tool objects. */
public final class Linters {
    private static final String NO_LATCHES = "select -assert-none t:$*latch* t:$sr";

    private Linters() {}

    public static String verilator(Verilog verilog) {
        return run(verilog, Tool.VERILATOR, List.of("--lint-only", "-Wall", "--top-module", verilog.top()));
    }

    public static String icarus(Verilog verilog) {
        return run(verilog, Tool.IVERILOG, List.of("-g2005", "-Wall", "-s", verilog.top(), "-o", "out.vvp"));
    }

    /** Synthesizes, and fails on a latch, an undriven or doubly driven wire, or a loop. */
    public static String yosys(Verilog verilog) {
        return yosys(
                verilog,
                "hierarchy -check -top " + verilog.top() + "; proc; check -assert; " + NO_LATCHES
                        + "; synth -run :fine; " + NO_LATCHES);
    }

    public static String yosys(Verilog verilog, String script) {
        return run(verilog, Tool.YOSYS, List.of("-q", "-p", script));
    }

    private static String run(Verilog verilog, Tool tool, List<String> options) {
        try (Workspace workspace = new Workspace()) {
            verilog.files().forEach(workspace::write);
            List<String> arguments = new ArrayList<>(options);
            verilog.files().keySet().stream()
                    .filter(name -> name.endsWith(".v"))
                    .forEach(arguments::add);
            return new Job(workspace.folder(), Duration.ofMinutes(10)).succeed(tool, arguments);
        }
    }
}
