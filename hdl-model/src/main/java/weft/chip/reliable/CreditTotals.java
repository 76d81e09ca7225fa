package weft.chip.reliable;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;
import weft.parts.RoundRobinArbiter;

@Doc("""
        Carries credits as running totals, so that a lost frame loses none. It counts the credits that its chip returns, for the \
        other end. And it gives its chip a credit for each step by which the other end's totals are ahead of those given so far.
        Timing: the first credit leaves two cycles after its total came. One credit leaves in a cycle, and the channels take turns.""")
final class CreditTotals extends Component<LinkParams> {
    private final int channels = params.channels();

    @Doc("From the chip: one bit for each channel on which it returns a credit.")
    final UInt freed = input(UInt.bits(channels));

    @Doc("For the other end: the total of those credits, for each channel.")
    final List<UInt> totals = listOf(channels, channel -> output(params.total()));

    @Doc("Set when a status arrives.")
    final Bool heard = input(Bool.TYPE);

    @Doc("The totals in that status.")
    final List<UInt> heardTotals = listOf(channels, channel -> input(params.total()));

    @Doc("To the chip: one bit for the channel that gets a credit back.")
    final UInt credit = output(UInt.bits(channels));

    @Doc("Set when the chip spends a credit.")
    final Bool spent = input(Bool.TYPE);

    @Doc("Set while a credit that the chip has spent has not come back.")
    final Bool owed = output(Bool.TYPE);

    private final List<UInt> counted = listOf(channels, channel -> reg(params.total(), 0));
    private final List<UInt> granted = listOf(channels, channel -> reg(params.total(), 0));
    private final List<UInt> given = listOf(channels, channel -> reg(params.total(), 0));
    private final UInt giving = reg(UInt.bits(channels), 0);
    private final UInt debt = reg(UInt.upTo(params.window()), 0);
    private final RoundRobinArbiter arbiter = instance(new RoundRobinArbiter(channels));

    CreditTotals(LinkParams params) {
        super(params);
    }

    @Override
    protected void build() {
        arbiter.request.set(
                UInt.fromBits(listOf(channels, channel -> given.get(channel).ne(granted.get(channel)))));
        arbiter.accept.set(true);
        for (int channel : range(channels)) {
            totals.get(channel).set(counted.get(channel));
            countIf(freed.bit(channel), counted.get(channel));
            countIf(arbiter.grant.bit(channel), given.get(channel));
            when(heard, () -> granted.get(channel).setNext(heardTotals.get(channel)));
        }
        giving.setNext(arbiter.grant);
        credit.set(giving);
        when(spent.xor(giving.any()), () -> debt.setNext(debt.plus(spent).minus(giving.any())));
        owed.set(debt.any());
    }

    private void countIf(Bool condition, UInt total) {
        when(condition, () -> total.setNext(total.plus(1)));
    }
}
