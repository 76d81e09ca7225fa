package weft.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import weft.cosim.Simulator;
import weft.cosim.replay.Comparison;
import weft.cosim.replay.Replay;
import weft.cosim.replay.Subject;
import weft.error.BadInputException;
import weft.export.RtlFolder;
import weft.export.Target;
import weft.export.TracedFlowControl;
import weft.export.Unit;
import weft.fabric.Fabric;
import weft.files.OutputFolder;
import weft.files.Workspace;
import weft.fpga.Synthesis;
import weft.network.Result;
import weft.report.Summaries;
import weft.report.Table;
import weft.setup.ComponentDesign;
import weft.setup.Design;
import weft.setup.NetworkDesign;
import weft.sim.CheckFailedException;
import weft.twin.array.ArrayEngine;

/** {@code weft cosim}. */
final class CosimCommand implements Command {
    static final int MOST_CYCLES = 100_000_000;

    /** Around one chip of a larger network nearly all is idle, and the bit-sliced engine would hold it all in memory. */
    private static final int MOST_NODES_ON_BOTH = 10_000;

    private static final Flag ENGINE =
            new Flag(Flag.ENGINE.name(), "NAME", "lazy or bit-sliced (default: for a network, both side by side)");

    private static final Flag CYCLES = new Flag(
            "cycles",
            "N",
            "the cycles to compare; a network also runs until it has drained (default " + Replay.DEFAULT_CYCLES + ")");
    private static final Flag RTL =
            new Flag("rtl", "DIR", "check the Verilog in a folder that generate wrote, edited or not");
    private static final Flag NETLIST =
            new Flag("netlist", "", "check the iCE40 netlist that Yosys makes of the Verilog, on its outputs");
    private static final Flag SIMULATOR = new Flag("simulator", "NAME", "verilator (the default) or icarus");
    private static final Flag TIMEOUT = Flag.timeout("run of a tool", Replay.TIME_LIMIT);
    private static final Flag OUTPUT = Flag.output("where to keep both waveforms and the simulator's log");

    private enum Stimulus {
        INPUTS("random inputs that keep the handshakes and assumptions"),
        TRAFFIC("random traffic and back-pressure, with a reset in mid-run"),
        LINES("a run that a reset cuts short, then three lines on the UART");

        private final String words;

        Stimulus(String words) {
            this.words = words;
        }

        static Stimulus of(Design design, Target target) {
            return target.session().isPresent() ? LINES : design instanceof NetworkDesign ? TRAFFIC : INPUTS;
        }
    }

    private record Compared(
            String result,
            String top,
            String simulator,
            boolean netlist,
            long cycles,
            int signals,
            long bitsPerCycle,
            @Nullable Long unknownValues,
            long packetsDelivered,
            @Nullable TracedFlowControl flowControl,
            @Nullable String uart,
            @Nullable List<String> assumptions,
            Comparison.@Nullable Difference mismatch,
            @Nullable List<String> waveforms,
            String repeat) {}

    @Override
    public Usage usage() {
        return new Usage(
                "cosim",
                "DESIGN",
                "compare the twin with the Verilog, every bit in every cycle",
                List.of(Flag.UNIT, Flag.SET, CYCLES, Flag.SEED, SIMULATOR, ENGINE, RTL, NETLIST, TIMEOUT, OUTPUT));
    }

    @Override
    public Result run(Invocation call) {
        int cycles = call.whole(CYCLES, 1, MOST_CYCLES)
                .orElse((long) Replay.DEFAULT_CYCLES)
                .intValue();
        Simulator simulator = call.choice(SIMULATOR, Simulator.VERILATOR);
        Optional<OutputFolder> output = call.outputFolder(OUTPUT, Replay.EVIDENCE);
        Duration limit = call.timeLimit(TIMEOUT, Replay.TIME_LIMIT);
        Unit unit = call.choice(Flag.UNIT, Unit.NETWORK);
        Design design = call.design(unit);
        if (design instanceof ComponentDesign && call.engine().equals(Optional.of(ArrayEngine.BIT_SLICED))) {
            throw new BadInputException(
                    "the bit-sliced engine runs many instances, so it is for networks; a single component runs on the lazy one");
        }
        // By default, whichever engine a study will pick is one that this run has checked.
        List<ArrayEngine> engines = call.engine()
                .map(List::of)
                .orElse(
                        design instanceof NetworkDesign network
                                        && network.topology().nodes() <= MOST_NODES_ON_BOTH
                                ? List.of(ArrayEngine.values())
                                : List.of(ArrayEngine.LAZY));
        Target target = Target.of(design, unit, Target.Purpose.SIMULATING, cycles, call.seed(), engines);
        Subject own = call.has(NETLIST) ? target.subject().flattened() : target.subject();
        Subject subject = call.path(RTL)
                .map(folder -> own.with(RtlFolder.asIn(folder, own.verilog())))
                .orElse(own);
        Map<String, String> rtl = call.path(RTL)
                .map(folder -> RtlFolder.read(folder, subject.verilog()))
                .orElseGet(() -> subject.verilog().files());
        if (call.has(NETLIST)) {
            call.progress("synthesizing");
            rtl = Synthesis.ice40Netlist(subject.verilog().top(), rtl, limit);
        }

        Comparison comparison;
        Optional<Path> waveforms = call.path(OUTPUT);
        TracedFlowControl flowControl = null;
        String uart = null;
        try (Replay replay = new Replay(subject, rtl, simulator.tool(), limit)) {
            comparison = compare(call, replay);
            Optional<Fabric> hosted =
                    target.network().filter(fabric -> fabric.hosts().isPresent());
            if (hosted.isPresent() && comparison.difference().isEmpty()) {
                flowControl = TracedFlowControl.of(hosted.get(), replay::readVerilogTrace);
            }
            if (target.session().isPresent() && comparison.difference().isEmpty()) {
                uart = target.session().get().textIn(replay::readVerilogTrace);
            }
            if (output.isPresent()) {
                try (Workspace staging = new Workspace()) {
                    replay.writeEvidence(comparison, staging.folder());
                    output.get().replaceWith(staging.folder(), Replay.EVIDENCE).forEach(call::warn);
                }
            } else {
                waveforms = replay.keepEvidence(comparison);
            }
        }
        Compared compared = new Compared(
                comparison.difference().isEmpty() ? "match" : "mismatch",
                subject.verilog().top(),
                simulator.tool().version(),
                call.has(NETLIST),
                comparison.cycles(),
                subject.compared().size(),
                subject.compared().stream().mapToLong(Subject.Net::width).sum(),
                comparison.unknown() == 0 ? null : comparison.unknown(),
                target.packetsDelivered(),
                flowControl,
                uart,
                target.assumptions().isEmpty() ? null : target.assumptions(),
                comparison.difference().orElse(null),
                waveforms
                        .map(folder -> Replay.EVIDENCE.stream()
                                .limit(2)
                                .map(name -> folder.resolve(name).toString())
                                .toList())
                        .orElse(null),
                call.commandLine(Map.of(CYCLES, cycles, Flag.SEED, call.seed())));
        return new Result(
                compared,
                table(compared, subject, Stimulus.of(design, target)) + Summaries.assumed(target.assumptions()),
                compared.mismatch() == null ? Exit.FINE : Exit.CHECK_FAILED);
    }

    /** A check or a handshake that fails on the twin leaves nothing to compare, but a waveform to look at. */
    private static Comparison compare(Invocation call, Replay replay) {
        try {
            return replay.run(call::progress);
        } catch (CheckFailedException e) {
            Path folder = call.path(OUTPUT).orElseGet(() -> Workspace.lasting("weft-check"));
            try (Workspace staging = new Workspace()) {
                replay.writeTwinWaveform(staging.folder());
                new OutputFolder(folder, "cosim")
                        .replaceWith(staging.folder(), List.of(Replay.TWIN_WAVEFORM))
                        .forEach(call::warn);
            }
            throw new CheckFailedException(
                    e.getMessage() + "\n  The waveform is " + folder.resolve(Replay.TWIN_WAVEFORM));
        }
    }

    private static Table table(Compared compared, Subject subject, Stimulus stimulus) {
        String links = subject.links().isEmpty()
                ? ""
                : " and " + Table.count(subject.links().size(), "link signal");
        Table table = new Table()
                .row("top", compared.top() + (compared.netlist() ? ", as an iCE40 netlist" : ""))
                .row("simulator", compared.simulator())
                .row("stimulus", stimulus.words)
                .row(
                        "compared",
                        Table.count(subject.outputs().size(), "output") + links + ": "
                                + Table.count(compared.bitsPerCycle(), "bit") + " in each of "
                                + Table.count(compared.cycles(), "cycle"));
        if (compared.unknownValues() != null) {
            table.row(
                    "unknown",
                    Table.count(compared.unknownValues(), "value")
                            + " had bits that were x, as imported Verilog may have, and those bits were not compared");
        }
        Comparison.Difference mismatch = compared.mismatch();
        if (mismatch == null && stimulus == Stimulus.TRAFFIC) {
            table.row(
                    "scoreboard",
                    compared.assumptions() == null
                            ? Table.count(compared.packetsDelivered(), "packet")
                                    + " arrived once, intact and at the right node"
                            : "every message arrived once, whole and in order, in "
                                    + Table.count(compared.packetsDelivered(), "packet"));
        }
        if (compared.uart() != null) {
            table.rows("UART", compared.uart().lines().toList());
        }
        TracedFlowControl traced = compared.flowControl();
        if (traced != null && traced.grants() > 0) {
            table.row(
                    "flow control",
                    Table.decimal(traced.latency(), 2) + " cycles at the receiver and "
                            + Table.decimal(traced.latencyEndToEnd(), 2) + " end to end, over "
                            + Table.count(traced.grants(), "grant") + " in the Verilog's trace");
        }
        table.row("result", mismatch == null ? "MATCH" : "MISMATCH");
        if (mismatch != null) {
            table.row("first cycle", Long.toString(mismatch.cycle()))
                    .row("signal", mismatch.signal())
                    .row("twin", mismatch.twin())
                    .row("Verilog", mismatch.verilog())
                    .row("repeat with", compared.repeat());
        }
        return compared.waveforms() == null
                ? table
                : table.row("waveforms", String.join(" and ", compared.waveforms()));
    }
}
