package weft.chip.nic;

import weft.chip.Ejected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.parts.FifoPorts;

@Doc("""
        Writes data packets into the buffers that their headers name, and completes a message with its last packet.

        Timing: it takes one flit a cycle. A header is always taken at once, and a payload flit passes to the host within the \
        cycle. A completion is offered in the cycle after the message's last write.""")
final class Depacketizer extends Component<NicParams> {

    private final Formats formats = params.formats();

    @Doc("Data packets from the network: a header flit, and then the payload.")
    final AxiStream<Ejected> in = input(formats.fromNetwork());

    @Doc("To the host: a word that has arrived, with its buffer and its offset there.")
    final ReadyValid<HostPorts.Write> write = output(ReadyValid.of(HostPorts.Write.of(formats)));

    @Doc("To the host: a message whose last write has been taken.")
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

        when(in.fire().named("flitTaken"), () -> {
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
