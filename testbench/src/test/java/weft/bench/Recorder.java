package weft.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import weft.drive.Driver;
import weft.netlist.CellArray;
import weft.sim.model.ArrayModel;

/**
 * Watches the nodes' cells in the twin. It writes down each change of an input, and keeps a checksum of every beat that a stream
 * offers, with the beat's cycle and cell. The template {@code loop.vm} reads the changes and computes the same checksum.
 */
final class Recorder implements Driver.Observer {
    private record Stream(ArrayModel.Probe valid, List<ArrayModel.Probe> data) {}

    private final List<ArrayModel.Probe> inputs;
    private final List<Stream> streams;
    private final long[][] held;
    private final PrintWriter changes;
    private long checksum;

    private Recorder(CellArray cells, ArrayModel model, PrintWriter changes) {
        NodePorts ports = NodePorts.of(cells);
        inputs = ports.inputs().stream().map(model::port).toList();
        streams = ports.streams().stream()
                .map(stream -> new Stream(
                        model.port(stream.valid()),
                        stream.data().stream().map(model::port).toList()))
                .toList();
        held = new long[cells.wiring().cells()][inputs.size()];
        this.changes = changes;
    }

    /** Runs a twin that has not yet stepped through a warm-up and some samples, and fails unless those are in steady state. */
    static Script record(TwinRun run, Path file, int warmup, int sampleCycles, int samples) throws IOException {
        List<Long> checksums = new ArrayList<>();
        try (PrintWriter changes = new PrintWriter(Files.newBufferedWriter(file))) {
            Recorder recorder = new Recorder(run.driver().fabric().nodeCells(), run.nodeCells(), changes);
            run.driver().observe(recorder);
            run.settle(warmup);
            checksums.add(recorder.checksum);
            for (int sample = 0; sample < samples; sample++) {
                run.rate(sampleCycles);
                checksums.add(recorder.checksum);
            }
        }
        run.load().requireSteady("the recording for Verilator");
        return new Script(file, warmup, sampleCycles, checksums, run.chips());
    }

    @Override
    public void beforeEdge(long cycle, boolean reset) {
        for (int cell = 0; cell < held.length; cell++) {
            long turn = cycle * held.length + cell;
            for (int input = 0; input < inputs.size(); input++) {
                long value = inputs.get(input).get(cell);
                if (value != held[cell][input]) {
                    changes.println(turn + " " + input + " " + Long.toUnsignedString(value));
                    held[cell][input] = value;
                }
            }
            for (int index = 0; index < streams.size(); index++) {
                if (streams.get(index).valid().get(cell) != 0) {
                    long beat = index + 1L;
                    for (ArrayModel.Probe field : streams.get(index).data()) {
                        beat = beat * Replay.MULTIPLIER + field.get(cell);
                    }
                    checksum += beat * (2 * turn + 1);
                }
            }
        }
    }
}
