package weft.parts;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.Type;

@Doc("""
        Cuts every combinational path of a stream, in both directions. The sender learns of a stall one cycle late, so a spare \
        register catches the beat that it sends meanwhile.

        Timing: a beat that is accepted in one cycle can leave in the next, and one beat can pass in every cycle. Every output, \
        ready included, comes straight from a register.""")
public final class SkidBuffer<T extends Data<T>> extends Component<SkidBuffer.Params<T>> {
    public record Params<T extends Data<T>>(Type<T> beat) {}

    @Doc("The beats that come in.")
    public final ReadyValid<T> in = input(ReadyValid.of(params.beat()));

    @Doc("The same beats, in order.")
    public final ReadyValid<T> out = output(ReadyValid.of(params.beat()));

    private final Bool frontValid = reg(Bool.TYPE, false);
    private final T front = regNoReset(params.beat());
    private final Bool spareEmpty = reg(Bool.TYPE, true);
    private final T spare = regNoReset(params.beat());

    private final Bool frontFree = frontValid.not().or(out.ready());
    private final Bool beatWaiting = in.valid().or(spareEmpty.not());

    public SkidBuffer(Type<? extends T> beat) {
        super(new Params<T>(Type.exactly(beat)));
    }

    @Override
    protected void build() {
        in.ready().set(spareEmpty);
        out.valid().set(frontValid);
        out.data().set(front);

        when(frontFree, () -> {
                    frontValid.setNext(beatWaiting);
                    when(beatWaiting, () -> front.setNext(mux(spareEmpty, in.data(), spare)));
                    spareEmpty.setNext(true);
                })
                .elseWhen(in.fire().named("skidding"), () -> {
                    spare.setNext(in.data());
                    spareEmpty.setNext(false);
                });
        check(frontValid.or(spareEmpty), "the spare register holds a beat, but the front is empty");
    }
}
