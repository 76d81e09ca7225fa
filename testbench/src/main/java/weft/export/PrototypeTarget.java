package weft.export;

import java.util.Optional;
import weft.cosim.replay.Subject;
import weft.cosim.replay.Tolerance;
import weft.setup.PrototypeDesign;

/** An FPGA prototype, with some lines on its UART. */
final class PrototypeTarget implements Target {
    private final UartSession session;
    private final Subject subject;

    PrototypeTarget(PrototypeDesign design, int cycles, long seed) {
        session = new UartSession(design, seed);
        subject = session.subject(cycles);
    }

    @Override
    public Subject subject() {
        return subject;
    }

    @Override
    public double clockMhz() {
        return session.design().clockMhz();
    }

    @Override
    public Tolerance tolerance() {
        return Tolerances.ofChip(subject.clocking());
    }

    @Override
    public Optional<UartSession> session() {
        return Optional.of(session);
    }

    @Override
    public long packetsDelivered() {
        return session.packetsDelivered();
    }
}
