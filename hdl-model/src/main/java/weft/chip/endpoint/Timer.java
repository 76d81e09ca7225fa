package weft.chip.endpoint;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Tells when a wait has lasted for some cycles without a break.
        Timing: expired is set within the last of those cycles, and stays set for as long as the wait goes on.""")
final class Timer extends Component<Timer.Params> {
    record Params(int cycles) {}

    @Doc("Set in each cycle of the wait.")
    final Bool waiting = input(Bool.TYPE);

    @Doc("Set once the wait has lasted long enough.")
    final Bool expired = output(Bool.TYPE);

    private final UInt waited = reg(UInt.below(params.cycles()), 0);
    private final Bool full = waited.ge(params.cycles() - 1L);

    Timer(int cycles) {
        super(new Params(cycles));
    }

    @Override
    protected void build() {
        expired.set(waiting.and(full));
        waited.setNext(mux(waiting, waited.plus(full.not()), 0));
    }
}
