package weft.chip.nic;

import static weft.hdl.Ops.mux;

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
        The receiving side of a NIC without flow control. A message's first packet takes a buffer if there is one, and the \
        sender is told either way. All packets of a refused message are dropped. Like an InfiniBand queue pair, the module keeps \
        a word of state for each peer.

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

    private final Memory<Fate> fates =
            memory(Type.ofRecord(f -> new Fate(f.bool(), f.of(params.buffer()))), params.nodes());
    final Bool inPayload = reg(Bool.TYPE, false);
    final Bool passing = regNoReset(Bool.TYPE);

    Gatekeeper(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        Ejected beat = in.beat();
        Formats.Header header = Formats.decode(params.header(), beat).named("header");
        Bool deciding = in.valid().and(inPayload.not()).and(header.first()).named("deciding");
        Fate fate = mux(header.first(), new Fate(buffer.valid(), buffer.data()), fates.read(beat.id()))
                .named("fate");
        Peer sender = new Peer(beat.id(), header.returnPath());

        answer.valid().set(deciding);
        answer.data().set(mux(buffer.valid(), params.grant(sender, buffer.data()), params.refusal(sender)));
        buffer.ready().set(answer.fire());
        when(answer.fire(), () -> fates.write(beat.id(), fate));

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
}
