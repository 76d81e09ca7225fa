import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.EnumSignal;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Fifo;

@Doc("""
        Cuts a stream of words into packets, and ends each with the sum of its words.

        Timing: a word can leave in the cycle after it came. The sum takes one more beat.""")
public final class Packetizer extends Component<Packetizer.Params> {
    public record Params(int width, int words) {}

    public record Beat(Bool last, UInt data) implements Bundle<Beat> {
        static Type<Beat> of(int width) {
            return Type.ofRecord(f -> new Beat(f.bool(), f.bits(width)));
        }
    }

    private enum Phase {
        WORDS,
        SUM
    }

    @Doc("The words.")
    public final ReadyValid<UInt> in = input(ReadyValid.of(UInt.bits(params.width())));

    @Doc("The packets. The last beat of each is the sum.")
    public final ReadyValid<Beat> out = output(ReadyValid.of(Beat.of(params.width())));

    private final Fifo<UInt> queue = instance(new Fifo<>(UInt.bits(params.width()), 2));
    private final EnumSignal<Phase> phase = reg(Phase.WORDS);
    private final UInt sent = reg(UInt.below(params.words()), 0);
    private final UInt sum = reg(UInt.bits(params.width()), 0);

    private final Bool summing = phase.is(Phase.SUM);

    public Packetizer(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        in.connectTo(queue.enq);
        queue.deq.ready().set(out.ready().and(summing.not()));
        out.valid().set(summing.or(queue.deq.valid()));
        out.data().set(new Beat(summing, mux(summing, sum, queue.deq.data())));

        when(out.fire(), () -> switchOn(phase).is(Phase.WORDS, this::count).is(Phase.SUM, this::restart));
        when(summing, () -> check(sent.eq(params.words() - 1), "the sum came after word {}", sent));
    }

    private void count() {
        sum.setNext(sum.plus(queue.deq.data()));
        when(sent.eq(params.words() - 1), () -> phase.setNext(Phase.SUM)).otherwise(() -> sent.setNext(sent.plus(1)));
    }

    private void restart() {
        sent.setNext(0);
        sum.setNext(0);
        phase.setNext(Phase.WORDS);
    }
}
