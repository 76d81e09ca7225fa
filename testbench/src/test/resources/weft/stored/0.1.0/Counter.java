import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;

public final class Counter extends Component<Counter.Params> {
    public record Params(int bits) {}

    public final Bool enable = input(Bool.TYPE);
    public final UInt value = output(UInt.bits(params.bits()));

    private final UInt count = reg(UInt.bits(params.bits()), 0);

    public Counter(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        when(enable, () -> count.setNext(count.plus(1)));
        value.set(count);
    }
}
