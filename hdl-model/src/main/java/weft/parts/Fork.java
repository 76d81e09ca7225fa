package weft.parts;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;

@Doc("""
        Gives every beat of a stream to each of several receivers. The receivers need not take a beat in the same cycle: the \
        fork remembers which of them have it already.

        Timing: a beat is offered within the cycle, and leaves the input in the cycle in which the last receiver takes it. No \
        output's valid depends on any ready, so the branches may meet again in a join.""")
public final class Fork<T extends Data<T>> extends Component<Fork.Params<T>> {
    public record Params<T extends Data<T>>(Type<T> beat, int outputs) {
        public Params {
            Sizes.requirePositive("outputs", outputs);
        }
    }

    @Doc("The beats that come in.")
    public final ReadyValid<T> in = input(ReadyValid.of(params.beat()));

    @Doc("A copy of the stream for each receiver.")
    public final List<ReadyValid<T>> out = listOf(params.outputs(), branch -> output(ReadyValid.of(params.beat())));

    /** A bit for each receiver that took the current beat in an earlier cycle. */
    private final UInt served = reg(UInt.bits(params.outputs()), 0);

    private final UInt readies =
            UInt.fromBits(out.stream().map(ReadyValid::ready).toList());
    private final UInt satisfied = served.or(readies);

    public Fork(Type<? extends T> beat, int outputs) {
        super(new Params<T>(Type.exactly(beat), outputs));
    }

    @Override
    protected void build() {
        for (int branch : range(out.size())) {
            out.get(branch).valid().set(in.valid().and(served.bit(branch).not()));
            out.get(branch).data().set(in.data());
        }
        in.ready().set(satisfied.all());
        when(in.valid(), () -> served.setNext(mux(in.ready(), 0, satisfied)));
    }
}
