package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.selectOneHot;

import java.util.List;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;

@Doc("""
        Selects an output for the packet at each input: the candidate that any input of the chip used longest ago.

        Timing: a choice follows its candidates within the cycle. A committed choice counts from the next cycle, so inputs that \
        choose in one cycle do not see each other's choices.""")
final class ChipLruSelector extends Component<SwitchParams> implements Selector {

    @Doc("""
            Each input gives its candidates, one bit for each output, and gets one of them as its choice. It sets commit when it \
            takes the choice, which then counts as used.""")
    private final List<Query> queries = listOf(SwitchParams.PORTS, port -> input(Query.of(params)));

    private final Recency order = reg(Recency.TYPE, Recency.TYPE.zero());

    ChipLruSelector(SwitchParams params) {
        super(params);
    }

    @Override
    protected void build() {
        queries.forEach(query -> query.choice().set(order.oldest(query.candidates())));
        UInt committing =
                UInt.fromBits(queries.stream().map(Query::commit).toList()).named("committing");
        UInt used = selectOneHot(committing, queries.stream().map(Query::choice).toList())
                .named("used");
        when(committing.any(), () -> order.setNext(order.after(used)));
    }

    @Override
    public List<Query> queries() {
        return queries;
    }
}
