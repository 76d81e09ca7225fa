package weft.fabric.prototype;

import static weft.hdl.Ops.concat;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.EnumSignal;
import weft.hdl.UInt;
import weft.hdl.Valid;

@Doc("""
        Receives bytes of 8 bits, with no parity and one stop bit. A byte without its stop bit is dropped.

        Timing: the line passes through two registers, so it may change at any time. Each bit is sampled in its middle. A byte \
        is valid for one cycle, the one after its stop bit is sampled.""")
final class UartReceiver extends Component<UartReceiver.Params> {
    record Params(int bitCycles) {}

    private enum Phase {
        IDLE,
        START,
        DATA,
        STOP
    }

    @Doc("The serial input, which is high when idle.")
    final Bool line = input(Bool.TYPE);

    @Doc("The bytes that were received.")
    final Valid<UInt> out = output(Valid.of(UInt.bits(Byte.SIZE)));

    private final Bool unsettled = reg(Bool.TYPE, true);
    private final Bool level = reg(Bool.TYPE, true);
    private final Bool earlier = reg(Bool.TYPE, true);

    private final EnumSignal<Phase> phase = reg(Phase.IDLE);
    private final UInt pause = regNoReset(UInt.below(params.bitCycles()));
    private final UInt taken = reg(UInt.below(Byte.SIZE), 0);
    private final UInt bits = regNoReset(UInt.bits(Byte.SIZE));
    private final Bool complete = reg(Bool.TYPE, false);

    UartReceiver(int bitCycles) {
        super(new Params(bitCycles));
    }

    @Override
    protected void build() {
        unsettled.setNext(line);
        level.setNext(unsettled);
        earlier.setNext(level);
        out.valid().set(complete);
        out.data().set(bits);

        complete.setNext(false);
        when(phase.is(Phase.IDLE).named("idle"), () -> {
                    pause.setNext(params.bitCycles() / 2 - 1);
                    when(earlier.and(level.not()), () -> phase.setNext(Phase.START));
                })
                .elseWhen(pause.any(), () -> pause.setNext(pause.minus(1)))
                .otherwise(this::sample);
    }

    private void sample() {
        pause.setNext(params.bitCycles() - 1);
        switchOn(phase)
                .is(
                        Phase.START,
                        () -> when(level, () -> phase.setNext(Phase.IDLE)).otherwise(() -> phase.setNext(Phase.DATA)))
                .is(Phase.DATA, () -> {
                    bits.setNext(concat(level, bits.slice(Byte.SIZE - 1, 1)));
                    taken.setNext(taken.plus(1));
                    when(taken.all(), () -> phase.setNext(Phase.STOP));
                })
                .otherwise(() -> {
                    complete.setNext(level);
                    phase.setNext(Phase.IDLE);
                });
    }
}
