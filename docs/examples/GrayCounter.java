import weft.hdl.Bool;
import weft.hdl.Clock;
import weft.hdl.Reset;
import weft.hdl.UInt;
import weft.imports.VerilogComponent;
import weft.imports.VerilogModule;

/** The module {@code gray_counter}, with typed ports. */
public final class GrayCounter extends VerilogComponent<GrayCounter.Params> {
    public record Params(int bits) {}

    final Clock clock = mainClock(Reset.ASYNC_LOW, 100).withNames("clk", "rst_n");
    public final Bool step = withName("step", input(Bool.TYPE));
    public final UInt code = withName("code", output(UInt.bits(params.bits())));

    public GrayCounter(int bits) {
        super(new Params(bits));
    }

    @Override
    protected VerilogModule module() {
        return VerilogModule.of("gray_counter", "gray_counter.v").withParameter("WIDTH", params.bits());
    }
}
