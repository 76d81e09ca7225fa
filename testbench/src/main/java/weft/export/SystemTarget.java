package weft.export;

import java.util.List;
import java.util.Optional;
import weft.cosim.replay.Subject;
import weft.cosim.replay.Tolerance;
import weft.fabric.Chips;
import weft.fabric.system.SystemPlan;

/** One FPGA's top of a {@link SystemRun}. It is watched while all the FPGAs run together. */
record SystemTarget(SystemRun run, Subject subject) implements Target {
    @Override
    public double clockMhz() {
        return run.plan().clockMhz();
    }

    @Override
    public Tolerance tolerance() {
        return Tolerances.ofChip(subject.clocking());
    }

    @Override
    public Optional<Chips> chips() {
        return Optional.of(run.plan().chips());
    }

    @Override
    public Optional<SystemPlan> system() {
        return Optional.of(run.plan());
    }

    @Override
    public List<String> assumptions() {
        return run.assumptions();
    }

    @Override
    public long packetsDelivered() {
        return run.delivered();
    }
}
