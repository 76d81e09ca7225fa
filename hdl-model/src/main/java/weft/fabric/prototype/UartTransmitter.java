package weft.fabric.prototype;

import static weft.hdl.Ops.concat;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;

@Doc("""
        Sends bytes of 8 bits, with no parity and one stop bit.

        Timing: the start bit begins in the cycle after a byte is taken. The next byte can be taken in the cycle after the stop \
        bit ends.""")
final class UartTransmitter extends Component<UartTransmitter.Params> {
    record Params(int bitCycles) {}

    private static final int FRAME_BITS = Byte.SIZE + 2;

    @Doc("The bytes to send.")
    final ReadyValid<UInt> in = input(ReadyValid.of(UInt.bits(Byte.SIZE)));

    @Doc("The serial output, which is high when idle. It comes straight from a register.")
    final Bool line = output(Bool.TYPE);

    private final Bool level = reg(Bool.TYPE, true);
    private final UInt bits = regNoReset(UInt.bits(Byte.SIZE));
    private final UInt left = reg(UInt.upTo(FRAME_BITS), 0);
    private final UInt pause = regNoReset(UInt.below(params.bitCycles()));

    UartTransmitter(int bitCycles) {
        super(new Params(bitCycles));
    }

    @Override
    protected void build() {
        line.set(level);
        in.ready().set(left.eq(0));
        when(in.ready(), () -> when(in.valid(), this::start))
                .elseWhen(pause.any().named("midBit"), () -> pause.setNext(pause.minus(1)))
                .otherwise(this::shift);
    }

    private void start() {
        level.setNext(false);
        bits.setNext(in.data());
        left.setNext(FRAME_BITS);
        pause.setNext(params.bitCycles() - 1);
    }

    private void shift() {
        level.setNext(bits.bit(0));
        bits.setNext(concat(Bool.TRUE, bits.slice(Byte.SIZE - 1, 1)));
        left.setNext(left.minus(1));
        pause.setNext(params.bitCycles() - 1);
    }
}
