package weft.language;

import java.util.function.Consumer;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.EnumSignal;
import weft.hdl.Memory;
import weft.hdl.NumberSwitch;
import weft.hdl.SInt;
import weft.hdl.Switch;
import weft.hdl.UInt;
import weft.hdl.When;

/** A component with a few signals of each kind, whose behaviour a test gives as a lambda. */
final class Scratch extends Component<Scratch.Params> {
    record Params() {}

    enum Phase {
        IDLE,
        BUSY,
        DONE
    }

    final Bool flag = input(Bool.TYPE);
    final UInt count = input(UInt.bits(4));
    final UInt step = input(UInt.bits(3));
    final SInt offset = input(SInt.bits(4));
    final UInt out = output(UInt.bits(4));
    final UInt total = reg(UInt.bits(4), 0);
    final EnumSignal<Phase> phase = reg(Phase.IDLE);
    final Memory<UInt> table = memory(UInt.bits(4), 5);
    final Echo echo = instance(new Echo());

    private final Consumer<Scratch> behaviour;

    Scratch(Consumer<Scratch> behaviour) {
        super(new Params());
        this.behaviour = behaviour;
    }

    /** Passes its input on within the cycle, and also stores it. */
    static final class Echo extends Component<Params> {
        final UInt in = input(UInt.bits(4));
        final UInt same = output(UInt.bits(4));
        final UInt late = output(UInt.bits(4));
        final UInt stored = reg(UInt.bits(4), 0);

        Echo() {
            super(new Params());
        }

        @Override
        protected void build() {
            same.set(in);
            stored.setNext(in);
            late.set(stored);
        }
    }

    @Override
    protected void build() {
        behaviour.accept(this);
    }

    /** Drives whatever must be driven. */
    void tieOff() {
        out.set(0);
        echo.in.set(0);
    }

    When provided(Bool condition, Runnable block) {
        return when(condition, block);
    }

    Switch<Phase> onPhase() {
        return switchOn(phase);
    }

    NumberSwitch onStep() {
        return switchOn(step);
    }

    UInt local() {
        return wire(UInt.bits(4));
    }

    UInt lateRegister() {
        return reg(UInt.bits(4), 0);
    }

    void require(Bool condition, String message, Data<?>... values) {
        check(condition, message, values);
    }
}
