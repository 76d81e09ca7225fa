package weft.cli;

import java.nio.file.Path;
import java.util.List;
import weft.cosim.replay.Testbench;
import weft.export.RtlFolder;
import weft.export.Target;
import weft.export.Unit;
import weft.files.Shell;
import weft.netlist.Imported;
import weft.report.Table;
import weft.routing.RouteSurvey;
import weft.setup.Design;
import weft.setup.NetworkDesign;

/** {@code weft generate}. */
final class GenerateCommand implements Command {
    private static final int DEFAULT_CYCLES = 300;
    private static final Flag OUTPUT = Flag.output("the folder to write (required)");
    private static final Flag CYCLES = new Flag(
            "cycles", "N", "the testbench's length (default " + DEFAULT_CYCLES + ", or less beyond 1,000 nodes)");

    private static final Flag NAME =
            new Flag("name", "NAME", "the top module's name, which also starts the names of all other modules");

    private record Generated(String top, List<String> files) {}

    @Override
    public Usage usage() {
        return new Usage(
                "generate",
                "DESIGN",
                "write Verilog, a self-checking testbench and the files for an FPGA project",
                List.of(OUTPUT, NAME, Flag.UNIT, Flag.SET, CYCLES, Flag.SEED));
    }

    @Override
    public Result run(Invocation call) {
        Path folder = call.path(OUTPUT).orElseThrow(() -> call.misuse("-o DIR is missing"));
        Unit unit = call.choice(Flag.UNIT, Unit.NETWORK);
        Design design = call.design(unit);
        int nodes = design instanceof NetworkDesign network && unit == Unit.NETWORK
                ? network.topology().nodes()
                : 1;
        int cycles = call.whole(CYCLES, 1, CosimCommand.MOST_CYCLES)
                .orElse(Math.min(DEFAULT_CYCLES, DEFAULT_CYCLES * 1000L / nodes))
                .intValue();
        Target unnamed = Target.of(design, unit, Target.Purpose.WRITING, cycles, call.seed());
        Target target = call.text(NAME).map(unnamed::named).orElse(unnamed);
        RtlFolder.Written written = RtlFolder.write(target, folder);
        target.warnings().forEach(call::warn);
        written.notes().forEach(call::warn);
        target.network()
                .map(network -> RouteSurvey.of(network.routes()).unreachable())
                .filter(pairs -> pairs > 0)
                .ifPresent(pairs -> call.warn("the faults leave " + Table.count(pairs, "pair")
                        + " of nodes without a path; " + RtlFolder.DETOURS + " lists them"));

        long modules = target.subject().verilog().files().keySet().stream()
                .filter(Imported::isSource)
                .count();
        Table table = new Table()
                .row("top", written.top())
                .row("Verilog", Table.count(modules, "module") + ", listed in " + folder.resolve(Testbench.FILE_LIST))
                .row(
                        "testbench",
                        Table.count(written.cycles(), "cycle") + "; run it with sh "
                                + Shell.quoted(
                                        folder.resolve("run-testbench.sh").toString()));
        table.row("ports", folder.resolve("README.md").toString());
        if (written.files().contains(RtlFolder.DETOURS)) {
            table.row("detours", folder.resolve(RtlFolder.DETOURS).toString());
        }
        return new Result(new Generated(written.top(), written.files()), table);
    }
}
