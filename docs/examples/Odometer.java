import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Counts the rising edges of a pulse in Gray code.

        Timing: the code changes one cycle after the pulse has risen.""")
public final class Odometer extends Component<Odometer.Params> {
    public record Params(int bits) {}

    @Doc("Each rise of it counts once.")
    public final Bool pulse = input(Bool.TYPE);

    @Doc("The count, in Gray code.")
    public final UInt code = output(UInt.bits(params.bits()));

    private final Bool wasHigh = reg(Bool.TYPE, false);
    private final GrayCounter counter = instance(new GrayCounter(params.bits()));

    public Odometer(int bits) {
        super(new Params(bits));
    }

    @Override
    protected void build() {
        wasHigh.setNext(pulse);
        counter.step.set(pulse.and(wasHigh.not()));
        code.set(counter.code);
    }
}
