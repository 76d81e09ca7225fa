package weft.chip.nic;

import java.util.Optional;
import weft.chip.Ejected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.parts.FifoPorts;

@Doc("""
        Writes data packets into the buffers that their headers name, and completes a message with its last packet. On a \
        network that reorders packets, a reassembler decides when a message is complete.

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

    private final Optional<FifoPorts<HostPorts.Received>> completions = formats.ordered()
            ? Optional.of(params.ram().fifo(HostPorts.Received.of(formats), 4, this::instance))
            : Optional.empty();

    private final Optional<Reassembler> reassembler =
            formats.ordered() ? Optional.empty() : Optional.of(instance(new Reassembler(params)));

    final Bool inPayload = reg(Bool.TYPE, false);
    private final Optional<Bool> completes = completions.map(queue -> regNoReset(Bool.TYPE));
    private final Optional<UInt> sequence = reassembler.map(part -> regNoReset(formats.slot()));
    private final UInt buffer = regNoReset(formats.buffer());
    private final UInt offset = regNoReset(formats.offset());
    private final UInt bytes = regNoReset(formats.bytes());

    Depacketizer(NicParams params) {
        super(params);
    }

    @Override
    protected void build() {
        Ejected beat = in.beat();
        Bool hasRoom = completions
                .map(queue -> queue.enq().ready())
                .orElseGet(() -> reassembler.orElseThrow().word.ready());
        write.valid().set(in.valid().and(inPayload).and(hasRoom));
        write.data().set(new HostPorts.Write(buffer, offset, beat.data()));
        in.ready().set(inPayload.not().or(write.fire()));

        when(in.fire().named("flitTaken"), () -> {
            inPayload.setNext(beat.last().not());
            when(inPayload, () -> offset.setNext(offset.plus(1))).otherwise(() -> {
                Formats.Header header = Formats.decode(formats.header(), beat).named("header");
                completes.ifPresent(flag -> flag.setNext(header.last()));
                sequence.ifPresent(number -> number.setNext(header.sequence().orElseThrow()));
                buffer.setNext(formats.bufferOf(beat.id(), header.buffer()));
                offset.setNext(header.offset());
                bytes.setNext(header.bytes());
            });
        });

        HostPorts.Received message = new HostPorts.Received(beat.id(), buffer, bytes);
        completions.ifPresent(queue -> {
            queue.enq().valid().set(write.fire().and(beat.last()).and(completes.orElseThrow()));
            queue.enq().data().set(message);
            queue.deq().connectTo(received);
        });
        reassembler.ifPresent(part -> {
            part.word.valid().set(write.fire());
            part.word.data().set(new Reassembler.Arrival(message, sequence.orElseThrow()));
            part.received.connectTo(received);
        });
    }
}
