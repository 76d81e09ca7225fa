package weft.chip.nic;

import weft.chip.Ejected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.parts.FifoPorts;

/**
 * Writes data packets into the buffers that their headers name, and completes a message with its last packet.
 *
 * <p>Timing: a flit a cycle. A header is always taken at once, and a completion is offered in the cycle after the last write.
 */
final class Depacketizer extends Component<NicParams> {

    private final Formats formats = params.formats();

    final AxiStream<Ejected> in = input(formats.fromNetwork());
    final ReadyValid<HostPorts.Write> write = output(ReadyValid.of(HostPorts.Write.of(formats)));
    final ReadyValid<HostPorts.Received> received = output(ReadyValid.of(HostPorts.Received.of(formats)));

    private final FifoPorts<HostPorts.Received> completions =
            params.ram().fifo(HostPorts.Received.of(formats), 4, this::instance);

    final Bool inPayload = reg(Bool.TYPE, false);
    private final Bool completes = regNoReset(Bool.TYPE);
    private final UInt buffer = regNoReset(formats.buffer());
    private final UInt offset = regNoReset(formats.offset());
    private final UInt bytes = regNoReset(formats.bytes());

    Depacketizer(NicParams params) {
        super(params);
    }

    @Override
    protected void build() {
        Ejected beat = in.beat();
        write.valid().set(in.valid().and(inPayload).and(completions.enq().ready()));
        write.data().set(new HostPorts.Write(buffer, offset, beat.data()));
        in.ready().set(inPayload.not().or(write.fire()));

        when(in.fire(), () -> {
            inPayload.setNext(beat.last().not());
            when(inPayload, () -> offset.setNext(offset.plus(1))).otherwise(() -> {
                Formats.Header header = Formats.decode(formats.header(), beat).named("header");
                completes.setNext(header.last());
                buffer.setNext(header.buffer());
                offset.setNext(header.offset());
                bytes.setNext(header.bytes());
            });
        });

        completions.enq().valid().set(write.fire().and(beat.last()).and(completes));
        completions.enq().data().set(new HostPorts.Received(beat.id(), buffer, bytes));
        completions.deq().connectTo(received);
    }
}
