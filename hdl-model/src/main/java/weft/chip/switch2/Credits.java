package weft.chip.switch2;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        A sender's count of the free slots at the far end of its link.

        Timing: the count comes straight from a register, so a credit can be spent in the cycle after it returns.""")
final class Credits extends Component<Credits.Params> {

    record Params(int slots) {}

    @Doc("Set when a flit is sent.")
    final Bool spend = input(Bool.TYPE);

    @Doc("Set when a credit returns.")
    final Bool refund = input(Bool.TYPE);

    @Doc("The number of credits that can be spent.")
    final UInt left = output(UInt.upTo(params.slots()));

    final UInt count = reg(UInt.upTo(params.slots()), params.slots());

    Credits(int slots) {
        super(new Params(slots));
    }

    @Override
    protected void build() {
        left.set(count);
        // The grant that spends a credit comes late in the cycle, so it only enables the register.
        when(spend.xor(refund), () -> count.setNext(mux(refund, count.plus(1), count.minus(1))));
        when(spend, () -> check(count.any(), "a flit was sent without a credit"));
        when(refund, () -> check(count.lt(params.slots()), "a credit returned that was never spent"));
    }
}
