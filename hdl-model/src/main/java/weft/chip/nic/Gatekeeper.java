package weft.chip.nic;

import static weft.hdl.Ops.mux;

import java.util.Optional;
import weft.chip.Ejected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Memory;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;

@Doc("""
        Receives the messages that come without a reservation. A message's first packet takes a buffer if there is one, and the \
        sender is told either way. All packets of a refused message are dropped.

        A later packet must find its message's buffer. Without flow control the module keeps a word for each peer, like an \
        InfiniBand queue pair. With eager flow control it keeps a few open messages, and refuses any more. On a network that \
        reorders packets it keeps nothing, since later packets then name their buffer.

        Timing: flits pass within the cycle. The header of a message's first packet waits until its answer is taken.""")
final class Gatekeeper extends Component<Formats> {

    /** What became of a peer's latest message. A first packet never reads it, so it needs no reset. */
    private record Fate(Bool admitted, UInt buffer) implements Bundle<Fate> {}

    @Doc("Data packets from the network.")
    final AxiStream<Ejected> in = input(params.fromNetwork());

    @Doc("The packets that are admitted, with their buffer in the header. A header must be taken at once.")
    final AxiStream<Ejected> out = output(params.fromNetwork());

    @Doc("The unreserved buffers.")
    final ReadyValid<UInt> buffer = input(ReadyValid.of(params.buffer()));

    @Doc("To the sender of each new message: a grant or a refusal.")
    final ReadyValid<Formats.Answer> answer = output(ReadyValid.of(params.answer()));

    @Doc("Set when the last flit of a packet is dropped.")
    final Bool dropping = output(Bool.TYPE);

    @Doc("Set while the room for open messages is short.")
    final Optional<Bool> pressed = params.isEager() ? Optional.of(output(Bool.TYPE)) : Optional.empty();

    private final Optional<Memory<Fate>> fates = params.ordered() && !params.isEager()
            ? Optional.of(memory(Type.ofRecord(f -> new Fate(f.bool(), f.of(params.buffer()))), params.nodes()))
            : Optional.empty();

    private final Optional<OpenMessages> open =
            params.ordered() && params.isEager() ? Optional.of(instance(new OpenMessages(params))) : Optional.empty();

    final Bool inPayload = reg(Bool.TYPE, false);
    final Bool passing = regNoReset(Bool.TYPE);

    Gatekeeper(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        Ejected beat = in.beat();
        Formats.Header header = Formats.decode(params.header(), beat).named("header");
        Bool tentative = header.tentative().orElse(Bool.TRUE);
        Bool deciding = in.valid()
                .and(inPayload.not())
                .and(header.first())
                .and(tentative)
                .named("deciding");
        Bool hasRoom = open.map(table -> table.hasRoom.or(header.last())).orElse(Bool.TRUE);
        Fate verdict = new Fate(buffer.valid().and(hasRoom), buffer.data());
        Fate own = mux(header.first(), verdict, earlierFate().orElse(verdict));
        Fate fate = mux(tentative, own, new Fate(Bool.TRUE, header.buffer())).named("fate");
        Peer sender = new Peer(beat.id(), header.returnPath());

        answer.valid().set(deciding);
        answer.data().set(mux(verdict.admitted(), params.grant(sender, buffer.data()), params.refusal(sender)));
        buffer.ready().set(answer.fire().and(hasRoom));
        fates.ifPresent(memory -> when(answer.fire(), () -> memory.write(beat.id(), fate)));
        open.ifPresent(table -> {
            table.sender.set(beat.id());
            table.opening.valid().set(buffer.fire().and(header.last().not()));
            table.opening.data().set(buffer.data());
            table.closing.set(in.fire().and(inPayload.not()).and(header.last()));
        });
        pressed.ifPresent(flag -> flag.set(open.map(table -> table.isBusy).orElse(Bool.FALSE)));

        Bool moving = in.valid().and(deciding.not().or(answer.ready())).named("moving");
        Bool admitted = mux(inPayload, passing, fate.admitted()).named("admitted");
        out.valid().set(moving.and(admitted));
        out.beat()
                .set(new Ejected(
                        beat.last(),
                        beat.id(),
                        mux(inPayload, beat.data(), params.encode(header.into(fate.buffer())))));
        in.ready().set(moving.and(admitted.not().or(out.ready())));
        dropping.set(in.valid().and(inPayload).and(passing.not()).and(beat.last()));

        when(in.fire(), () -> {
            inPayload.setNext(beat.last().not());
            passing.setNext(admitted);
        });
    }

    /** What became of the first packet of the arriving packet's message. */
    private Optional<Fate> earlierFate() {
        return fates.map(memory -> memory.read(in.beat().id()))
                .or(() -> open.map(table -> new Fate(table.found.valid(), table.found.data())));
    }
}
