package weft.chip.nic;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.EnumSignal;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.hdl.Valid;

/**
 * The sending side without flow control: sends a message at once, and if its first packet is refused, stops and starts
 * again after a time. The next message waits until this one is accepted, which keeps them in order.
 *
 * <p>Timing: a reply is always taken at once. The new attempt starts {@code delay} cycles after a refusal, or one if that is 0.
 */
final class Retrier extends Component<Formats> {

    private enum Phase {
        SEND,
        /** All of it is on its way. */
        FINISH,
        PAUSE
    }

    /** It is taken once it is accepted and cut. */
    final ReadyValid<HostPorts.Send> message = input(ReadyValid.of(HostPorts.Send.of(params)));

    final ReadyValid<Segmenter.Job> job = output(ReadyValid.of(Segmenter.Job.of(params)));
    final Bool abandon = output(Bool.TYPE);
    final Valid<Formats.Reply> reply = input(Valid.of(params.reply()));
    final UInt delay = input(HostPorts.DELAY);

    /** Whether the message has been refused before. */
    final Bool retrying = output(Bool.TYPE);

    private final EnumSignal<Phase> phase = reg(Phase.SEND);
    private final Bool accepted = reg(Bool.TYPE, false);
    private final Bool refused = reg(Bool.TYPE, false);
    private final UInt timer = regNoReset(HostPorts.DELAY);

    private final Bool refusal = reply.valid().and(reply.data().kind().is(Formats.Kind.REFUSE));

    Retrier(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        job.valid().set(message.valid().and(phase.is(Phase.SEND)));
        job.data().set(new Segmenter.Job(message.data(), params.buffer().zero()));
        abandon.set(refusal);
        retrying.set(refused);
        message.ready().set(phase.is(Phase.FINISH).and(accepted));

        when(job.fire(), () -> phase.setNext(Phase.FINISH));
        when(message.fire(), () -> {
            phase.setNext(Phase.SEND);
            accepted.setNext(false);
        });
        when(phase.is(Phase.PAUSE), () -> {
            timer.setNext(timer.minus(1));
            when(timer.le(1), () -> phase.setNext(Phase.SEND));
        });
        when(reply.valid(), () -> {
            accepted.setNext(refusal.not());
            refused.setNext(refusal);
        });
        when(refusal, () -> {
            phase.setNext(Phase.PAUSE);
            timer.setNext(delay);
        });
    }
}
