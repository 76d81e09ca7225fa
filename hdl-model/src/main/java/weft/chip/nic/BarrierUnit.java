package weft.chip.nic;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.oneHotIf;
import static weft.hdl.Ops.pack;
import static weft.hdl.Ops.select;

import java.util.Arrays;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.EnumSignal;
import weft.hdl.Memory;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Fifo;

@Doc("""
        Runs a barrier, or an allreduce of one word, through a chain of gates that the host has set. A gate waits for the gate \
        before it and for a signal from another node, combines their words, and passes the result to the next gate and to a gate \
        of another node.

        A node can be one round ahead of another, but not two, since it cannot finish a round before all have begun it. So each \
        gate has an inbox for the even rounds and one for the odd, and a signal always finds its inbox empty.

        Timing: a gate fires in the cycle after it has both inputs, and its signal is offered in the next. A signal is one flit for \
        a barrier, and two for an allreduce. Signals are always taken at once.""")
final class BarrierUnit extends Component<Formats> {

    enum Phase {
        IDLE,
        RUN,
        REPORT
    }

    /** The labels of the checks that the proofs refer to. */
    enum Check {
        INBOX_IS_EMPTY
    }

    /** A signal that is yet to be sent. The inbox is the number of its gate, followed by a bit for odd rounds. */
    record Signal(Peer to, UInt inbox, Bool hasWord, UInt word) implements Bundle<Signal> {}

    private final int inboxes = 2 * params.gates();

    @Doc("What the host sees of the unit.")
    final BarrierPorts host = output(BarrierPorts.of(params));

    @Doc("Signals to the network.")
    final AxiStream<Injected> out = output(params.toNetwork());

    @Doc("Signals from the network.")
    final AxiStream<Ejected> in = input(params.fromNetwork());

    private final Memory<BarrierPorts.Gate> gates = memory(BarrierPorts.Gate.of(params), params.gates());
    final Memory<UInt> inboxWords = memory(params.operand(), inboxes);
    final UInt filled = reg(UInt.bits(inboxes), 0);

    final Fifo<Signal> signals = instance(new Fifo<>(
            Type.ofRecord(f -> new Signal(f.of(params.peer()), f.of(params.inbox()), f.bool(), f.of(params.operand()))),
            2));

    final EnumSignal<Phase> phase = reg(Phase.IDLE);
    final Bool oddRound = reg(Bool.TYPE, false);
    final UInt at = reg(params.gate(), 0);
    private final EnumSignal<BarrierPorts.Operation> operation = reg(BarrierPorts.Operation.BARRIER);
    private final UInt word = regNoReset(params.operand());

    private final Bool sendingWord = reg(Bool.TYPE, false);
    final Bool receivingWord = reg(Bool.TYPE, false);
    final UInt openInbox = regNoReset(params.inbox());

    /** Whether a gate fires in this cycle, and uses up a signal. */
    final Bool consuming = wire(Bool.TYPE);

    BarrierUnit(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        UInt inbox = concat(at, oddRound).named("inbox");
        serveHost();
        fire(inbox);
        send();
        receive(inbox);
    }

    private void serveHost() {
        host.gate().ready().set(phase.is(Phase.IDLE));
        when(
                host.gate().fire(),
                () -> gates.write(host.gate().data().number(), host.gate().data()));

        host.start().ready().set(phase.is(Phase.IDLE));
        when(host.start().fire(), () -> {
            phase.setNext(Phase.RUN);
            operation.setNext(host.start().data().operation());
            word.setNext(host.start().data().word());
        });

        host.result().valid().set(phase.is(Phase.REPORT));
        host.result().data().set(word);
        when(host.result().fire(), () -> {
            phase.setNext(Phase.IDLE);
            oddRound.setNext(oddRound.not());
        });
    }

    private void fire(UInt inbox) {
        BarrierPorts.Gate gate = gates.read(at).named("gate");
        Bool firing = phase.is(Phase.RUN)
                .and(gate.waits().not().or(filled.bit(inbox)))
                .and(signals.enq.ready())
                .named("firing");
        consuming.set(firing.and(gate.waits()));

        UInt other = inboxWords.read(inbox).named("other");
        Bool reduces = operation.is(BarrierPorts.Operation.BARRIER).not().named("reduces");
        UInt joined = mux(gate.replaces(), other, combined(other));
        UInt result = mux(reduces, mux(gate.waits(), joined, word), 0).named("gateWord");
        signals.enq.valid().set(firing.and(gate.sends()));
        signals.enq.data().set(new Signal(gate.to(), concat(gate.toGate(), oddRound), reduces, result));

        when(firing, () -> {
            word.setNext(result);
            at.setNext(mux(gate.last(), 0, at.plus(1)));
            when(gate.last(), () -> phase.setNext(Phase.REPORT));
        });
    }

    private UInt combined(UInt other) {
        return select(
                pack(operation),
                Arrays.stream(BarrierPorts.Operation.values())
                        .map(each -> switch (each) {
                            case BARRIER -> word;
                            case SUM -> word.plus(other);
                            case MAXIMUM -> mux(word.lt(other), other, word);
                            case AND -> word.and(other);
                            case OR -> word.or(other);
                            case XOR -> word.xor(other);
                        })
                        .toList());
    }

    private void send() {
        Signal signal = signals.deq.data();
        Bool last = sendingWord.or(signal.hasWord().not()).named("last");
        out.valid().set(signals.deq.valid());
        out.beat()
                .set(new Injected(
                        last,
                        signal.to().node(),
                        signal.to().path(),
                        mux(sendingWord, params.encode(signal.word()), params.encode(signal.inbox()))));
        signals.deq.ready().set(out.ready().and(last));
        when(out.fire(), () -> sendingWord.setNext(last.not()));
    }

    private void receive(UInt consumed) {
        UInt target = mux(receivingWord, openInbox, Formats.decode(params.inbox(), in.beat()))
                .named("target");
        Bool arriving = in.valid().and(in.beat().last()).named("arriving");
        in.ready().set(true);
        when(in.valid(), () -> {
            labelledCheck(Check.INBOX_IS_EMPTY, filled.bit(target).not(), "a signal came to a gate that still has one");
            receivingWord.setNext(in.beat().last().not());
            openInbox.setNext(target);
            when(receivingWord, () -> inboxWords.write(target, Formats.decode(params.operand(), in.beat())));
        });
        when(
                arriving.or(consuming),
                () -> filled.setNext(
                        filled.and(oneHotIf(consuming, consumed, inboxes).not())
                                .or(oneHotIf(arriving, target, inboxes))));
    }
}
