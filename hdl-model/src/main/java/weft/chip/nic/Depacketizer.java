package weft.chip.nic;

import weft.chip.Ejected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.parts.Fifo;

/**
 * Writes data packets into the buffers that their headers name, and completes a message with its last packet.
 *
 * <p>Timing: a flit a cycle. A header is always taken at once, and a completion is offered in the cycle after the last write.
 */
final class Depacketizer extends Component<Formats> {

    final AxiStream<Ejected> in = input(params.fromNetwork());
    final ReadyValid<HostPorts.Write> write = output(ReadyValid.of(HostPorts.Write.of(params)));
    final ReadyValid<HostPorts.Received> received = output(ReadyValid.of(HostPorts.Received.of(params)));

    private final Fifo<HostPorts.Received> completions = instance(new Fifo<>(HostPorts.Received.of(params), 4));

    private final Bool inPayload = reg(Bool.TYPE, false);
    private final Bool completes = regNoReset(Bool.TYPE);
    private final UInt buffer = regNoReset(params.buffer());
    private final UInt offset = regNoReset(params.offset());
    private final UInt bytes = regNoReset(params.bytes());

    Depacketizer(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        Ejected beat = in.beat();
        write.valid().set(in.valid().and(inPayload).and(completions.enq.ready()));
        write.data().set(new HostPorts.Write(buffer, offset, beat.data()));
        in.ready().set(inPayload.not().or(write.fire()));

        when(in.fire(), () -> {
            inPayload.setNext(beat.last().not());
            when(inPayload, () -> offset.setNext(offset.plus(1))).otherwise(() -> {
                Formats.Header header = Formats.decode(params.header(), beat).named("header");
                completes.setNext(header.last());
                buffer.setNext(header.buffer());
                offset.setNext(header.offset());
                bytes.setNext(header.bytes());
            });
        });

        completions.enq.valid().set(write.fire().and(beat.last()).and(completes));
        completions.enq.data().set(new HostPorts.Received(beat.id(), buffer, bytes));
        completions.deq.connectTo(received);
    }
}
