package weft.cosim;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** What a co-simulation compared, and the first difference if there was one. */
public final class Verdict {
    /**
     * The first difference. Cycles count from 0. Values are hexadecimal, as in {@code 0x1f}, with x or z for unknown digits.
     * If the Verilog stopped on a check that held in the twin, the signal is {@code check} and the value its message.
     */
    public record Mismatch(long cycle, String signal, String twin, String verilog) {
        @Override
        public String toString() {
            return "cycle " + cycle + ", " + signal + ": the twin has " + twin + ", the Verilog " + verilog;
        }
    }

    private final long cycles;
    private final @Nullable Mismatch mismatch;
    private final @Nullable Path waveforms;

    Verdict(long cycles, @Nullable Mismatch mismatch, @Nullable Path waveforms) {
        this.cycles = cycles;
        this.mismatch = mismatch;
        this.waveforms = waveforms;
    }

    /** The cycles that were compared, up to and including a mismatch. */
    public long cycles() {
        return cycles;
    }

    public Optional<Mismatch> mismatch() {
        return Optional.ofNullable(mismatch);
    }

    /** After a mismatch, the folder with {@code twin.vcd} and {@code verilog.vcd}. */
    public Optional<Path> waveforms() {
        return Optional.ofNullable(waveforms);
    }

    /** Throws an {@link AssertionError} that describes the mismatch, if there is one. */
    public void assertMatch() {
        if (mismatch != null) {
            throw new AssertionError(this);
        }
    }

    /** After a mismatch, this verdict with the waveforms saved in a new temporary folder. */
    @API(status = API.Status.INTERNAL)
    public Verdict keepingWaveforms(Replay replay) {
        if (mismatch == null) {
            return this;
        }
        try {
            Path folder = Files.createTempDirectory("weft-mismatch");
            replay.writeEvidence(this, folder);
            return new Verdict(cycles, mismatch, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return mismatch == null
                ? "match in all " + cycles + " cycles"
                : "mismatch in " + mismatch + (waveforms == null ? "" : "; waveforms in " + waveforms);
    }
}
