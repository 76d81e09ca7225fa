package weft.bench;

import java.nio.file.Path;
import java.util.function.DoubleSupplier;

/** A running program of Verilator's. Each sample goes on where the last one ended, and fails unless its checksum is the twin's. */
final class Replay implements DoubleSupplier, AutoCloseable {
    /** A checksum is multiplied by this odd number before the next value is added. */
    static final int MULTIPLIER = 1_000_003;

    private final Child child;
    private final Script script;
    private int spans;

    /** Starts a program in the folder that holds the files of its {@link Harness}. */
    Replay(Path program, Path folder, Script script) {
        this.script = script;
        child = new Child(folder, program, script.inputs().toString());
    }

    /** Runs the warm-up, which must come before the samples. */
    void settle() {
        seconds(script.warmup());
    }

    /** Runs the next sample, and returns the million cycles of a chip that it ran a second. */
    @Override
    public double getAsDouble() {
        return 1e-6 * script.chips() * script.sampleCycles() / seconds(script.sampleCycles());
    }

    /** Lets the program end by itself, so that it writes its profile. */
    void finish() {
        child.finish();
    }

    private double seconds(int cycles) {
        long expected = script.checksums().get(spans);
        if (expected == (spans == 0 ? 0 : script.checksums().get(spans - 1))) {
            throw new IllegalStateException(
                    "nothing left the twin in " + cycles + " cycles, so there is nothing to compare");
        }
        spans++;
        child.writeLine(Integer.toString(cycles));
        String[] answer = child.readLine().split(" ", -1);
        if (answer.length != 2 || !answer[1].equals(Long.toUnsignedString(expected))) {
            throw new IllegalStateException("the twin's checksum is " + Long.toUnsignedString(expected)
                    + ", but Verilator's seconds and checksum are: " + String.join(" ", answer));
        }
        return Double.parseDouble(answer[0]);
    }

    @Override
    public void close() {
        child.close();
    }
}
