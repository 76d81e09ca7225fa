package weft.chip.nic;

import static weft.hdl.Ops.countOnes;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.selectOneHot;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;

@Doc("""
        Remembers the buffers of the messages that were admitted without a reservation, from their first packet to their last. \
        It has one entry for each seat, however many peers there are.

        Timing: a sender is looked up within the cycle, and a change shows in the next.""")
final class OpenMessages extends Component<Formats> {

    private record Entry(UInt sender, UInt buffer) implements Bundle<Entry> {}

    @Doc("The sender of the packet that is arriving.")
    final UInt sender = input(params.node());

    @Doc("The buffer of that sender's open message, if it has one.")
    final Valid<UInt> found = output(Valid.of(params.slot()));

    @Doc("Opens a message of that sender, with its buffer. There must be room.")
    final Valid<UInt> opening = input(Valid.of(params.slot()));

    @Doc("Closes that sender's message, if it has one.")
    final Bool closing = input(Bool.TYPE);

    @Doc("Set if another message can be opened.")
    final Bool hasRoom = output(Bool.TYPE);

    @Doc("Set if more than half the entries are in use.")
    final Bool isBusy = output(Bool.TYPE);

    private final UInt inUse = reg(UInt.bits(params.seats()), 0);
    private final List<Entry> entries = listOf(
            params.seats(),
            seat -> regNoReset(Type.ofRecord(f -> new Entry(f.of(params.node()), f.of(params.slot())))));

    OpenMessages(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        UInt own = inUse.and(UInt.fromBits(
                        entries.stream().map(entry -> entry.sender().eq(sender)).toList()))
                .named("own");
        found.valid().set(own.any());
        found.data().set(selectOneHot(own, entries.stream().map(Entry::buffer).toList()));
        hasRoom.set(inUse.all().not());
        isBusy.set(countOnes(inUse).gt(params.seats() / 2));

        UInt vacant = lowestOne(inUse.not()).named("vacant");
        when(opening.valid(), () -> {
                    inUse.setNext(inUse.or(vacant));
                    for (int seat : range(entries.size())) {
                        when(vacant.bit(seat), () -> entries.get(seat).setNext(new Entry(sender, opening.data())));
                    }
                })
                .elseWhen(closing, () -> inUse.setNext(inUse.and(own.not())));
    }
}
