package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import weft.design.Designs;
import weft.files.Workspace;
import weft.netlist.Definition;
import weft.netlist.Enables;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.sim.model.Model;
import weft.twin.Twin;
import weft.verilog.Verilog;
import weft.verilog.text.Templates;

/**
 * Measures one instance of an imported module, on the engine that a test or a co-simulation of one component uses. In each cycle both
 * contenders set every input from a table of random values, and add every output to a checksum.
 */
final class LoneRace {
    static final String NAME = "imported ring stop";

    private static final int TABLE_CYCLES = 1 << 14;
    private static final int SAMPLE_CYCLES = 2_000_000;

    private final Netlist netlist;
    private final List<Signal> inputs;
    private final List<Signal> outputs;
    private final List<List<BigInteger>> table;
    private final Model twin;
    private int nextRow;
    private long checksum;

    /** The module is the stop of a small ring, so that many random flits are addressed to it. */
    LoneRace() {
        netlist = Designs.network(Contest.VERILOG_RING, List.of())
                .build()
                .nodeCells()
                .cell();
        inputs = netlist.top().signals(Signal.Kind.INPUT);
        outputs = netlist.top().signals(Signal.Kind.OUTPUT);
        Random random = new Random(TwinRun.SEED);
        table = Stream.generate(() -> inputs.stream()
                        .map(input -> new BigInteger(input.width(), random))
                        .toList())
                .limit(TABLE_CYCLES)
                .toList();
        // Lowering makes the reset a further input, which stays low.
        twin = Twin.engine().load(Enables.of(netlist).netlist());
    }

    /** Prints the row too. */
    Row measure(List<Verilator> verilators) throws IOException {
        try (Workspace workspace = new Workspace()) {
            Script script = record(workspace);
            List<ProfiledBuild.Program> programs =
                    ProfiledBuild.ofEach(verilators, harness(), List.of(script), workspace);
            try (VerilatorTrial trial = new VerilatorTrial(programs, workspace.folder(), script)) {
                List<Rate> rates = Rate.inTurns(Rivals.ROUNDS, List.of(new WarmSampler(this::rate), trial.winner()));
                Row row = Row.of(NAME, null, "lazy", trial, rates, null);
                row.print();
                return row;
            }
        }
    }

    private Script record(Workspace workspace) {
        workspace.write(
                "table.txt",
                table.stream().flatMap(List::stream).map(value -> value + "\n").collect(joining()));
        List<Long> checksums = new ArrayList<>();
        while (checksums.size() <= VerilatorTrial.ROUNDS + Rivals.ROUNDS) {
            rate(SAMPLE_CYCLES);
            checksums.add(checksum);
        }
        return new Script(workspace.file("table.txt"), SAMPLE_CYCLES, SAMPLE_CYCLES, checksums, 1);
    }

    private Harness harness() {
        Definition top = netlist.top();
        Verilog verilog = Verilog.of(netlist);
        CellModel model = CellModel.of("lone", top, List.of(), verilog);
        String main = Templates.fill(
                LoneRace.class,
                "lone.vm",
                Map.of(
                        "model",
                        model.name(),
                        "clock",
                        model.clock(),
                        "leaveReset",
                        model.leaveReset(),
                        "inputs",
                        inputs,
                        "outputs",
                        outputs,
                        "multiplier",
                        Replay.MULTIPLIER));
        return new Harness(main, List.of(model), verilog.files());
    }

    /** Runs the twin for some cycles, and returns the million cycles that it ran a second. */
    private double rate(int cycles) {
        long start = System.nanoTime();
        for (int cycle = 0; cycle < cycles; cycle++) {
            step();
        }
        return 1e3 * cycles / (System.nanoTime() - start);
    }

    private void step() {
        List<BigInteger> row = table.get(nextRow);
        nextRow = (nextRow + 1) % TABLE_CYCLES;
        for (int input = 0; input < inputs.size(); input++) {
            twin.poke(inputs.get(input), row.get(input));
        }
        for (Signal output : outputs) {
            checksum = checksum * Replay.MULTIPLIER + twin.peek(output).longValue();
        }
        twin.step(false).ifPresent(failure -> {
            throw new IllegalStateException(failure.message());
        });
    }
}
