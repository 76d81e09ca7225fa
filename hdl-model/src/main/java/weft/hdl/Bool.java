package weft.hdl;

import com.google.errorprone.annotations.CheckReturnValue;
import weft.netlist.Expr;
import weft.netlist.Logic;

/** One bit, used as a condition. */
@CheckReturnValue
public final class Bool extends Scalar implements Data<Bool> {
    public static final Type<Bool> TYPE = new Type<>(new Bool(Logic.signal(1)));
    public static final Bool TRUE = new Bool(Logic.TRUE);
    public static final Bool FALSE = new Bool(Logic.FALSE);

    Bool(Expr expr) {
        super(expr);
    }

    public static Bool constant(boolean value) {
        return value ? TRUE : FALSE;
    }

    public void set(boolean value) {
        set(constant(value));
    }

    public void setNext(boolean value) {
        setNext(constant(value));
    }

    public Bool and(Bool other) {
        return new Bool(Logic.and(expr, other.expr));
    }

    public Bool or(Bool other) {
        return new Bool(Logic.or(expr, other.expr));
    }

    public Bool xor(Bool other) {
        return new Bool(Logic.xor(expr, other.expr));
    }

    public Bool not() {
        return new Bool(Logic.not(expr));
    }

    /** This bit as a number of width 1. */
    public UInt asUInt() {
        return new UInt(expr);
    }

    @Override
    Bool with(Expr other) {
        return new Bool(other);
    }

    @Override
    String typeName() {
        return "Bool";
    }
}
