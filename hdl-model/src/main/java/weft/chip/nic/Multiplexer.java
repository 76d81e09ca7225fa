package weft.chip.nic;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;
import weft.parts.StreamArbiter;

@Doc("""
        Lets several kinds of packet share one virtual network. They take turns a packet at a time, and the top two bits of each \
        packet's first flit tell its kind. A packet that is not taken holds up those of every kind behind it.

        Timing: flits pass within the cycle, both ways.""")
final class Multiplexer extends Component<Multiplexer.Params> {

    static final int TAG_BITS = 2;

    record Params(Formats formats, int kinds) {}

    private final Formats formats = params.formats();

    @Doc("The packets of each kind that are to leave. The top two bits of their first flits must be clear.")
    final List<AxiStream<Injected>> leaving = listOf(params.kinds(), kind -> input(formats.toNetwork()));

    @Doc("The packets of each kind that arrive.")
    final List<AxiStream<Ejected>> arriving = listOf(params.kinds(), kind -> output(formats.fromNetwork()));

    @Doc("To the network.")
    final AxiStream<Injected> inject = output(formats.toNetwork());

    @Doc("From the network.")
    final AxiStream<Ejected> eject = input(formats.fromNetwork());

    private final StreamArbiter<Injected> arbiter = instance(new StreamArbiter<>(
            Injected.of(formats.nodes(), formats.paths(), formats.flitBits()),
            params.kinds(),
            StreamArbiter.Policy.ROUND_ROBIN));

    private final Bool sendingPayload = reg(Bool.TYPE, false);
    private final Bool receivingPayload = reg(Bool.TYPE, false);
    private final UInt arrivingKind = regNoReset(UInt.bits(TAG_BITS));

    Multiplexer(Formats formats, int kinds) {
        super(new Params(formats, kinds));
    }

    @Override
    protected void build() {
        int lowest = formats.flitBits() - TAG_BITS;
        for (int kind : range(params.kinds())) {
            leaving.get(kind).connectTo(arbiter.in.get(kind));
        }
        Injected beat = arbiter.out.data();
        UInt tag =
                mux(sendingPayload, 0, arbiter.source.extend(formats.flitBits()).shiftLeft(lowest));
        inject.valid().set(arbiter.out.valid());
        inject.beat()
                .set(new Injected(
                        beat.last(), beat.dest(), beat.user(), beat.data().or(tag)));
        arbiter.out.ready().set(inject.ready());
        arbiter.endsTurn.set(beat.last());
        when(inject.fire(), () -> sendingPayload.setNext(beat.last().not()));

        UInt kind = mux(receivingPayload, arrivingKind, eject.beat().data().slice(formats.flitBits() - 1, lowest))
                .named("kind");
        for (int each : range(params.kinds())) {
            arriving.get(each).valid().set(eject.valid().and(kind.eq(each)));
            arriving.get(each).beat().set(eject.beat());
        }
        eject.ready()
                .set(UInt.fromBits(arriving.stream().map(AxiStream::fire).toList())
                        .any());
        when(eject.fire(), () -> {
            receivingPayload.setNext(eject.beat().last().not());
            arrivingKind.setNext(kind);
        });
    }
}
