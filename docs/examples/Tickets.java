import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Hands out numbered tickets, and calls them in order.

        Timing: a ticket counts as waiting from the cycle after it is taken.""")
public final class Tickets extends Component<Tickets.Params> {
    public record Params(int bits) {}

    @Doc("Takes a ticket. One must be left.")
    public final Bool take = input(Bool.TYPE);

    @Doc("Calls the oldest ticket. One must be waiting.")
    public final Bool call = input(Bool.TYPE);

    @Doc("The number of tickets that have been taken but not called.")
    public final UInt waiting = output(UInt.bits(params.bits()));

    private final UInt taken = reg(UInt.bits(params.bits()), 0);
    private final UInt called = reg(UInt.bits(params.bits()), 0);
    private final UInt count = reg(UInt.bits(params.bits()), 0);

    public Tickets(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        when(take, () -> assume(count.all().not(), "no ticket is left"));
        when(call, () -> assume(count.any(), "nobody waits"));

        taken.setNext(taken.plus(take));
        called.setNext(called.plus(call));
        count.setNext(count.plus(take).minus(call));
        waiting.set(count);

        when(call, () -> check(called.ne(taken), "a ticket was called before it was taken"));
        check(count.eq(taken.minus(called)), "the count is off");
    }
}
