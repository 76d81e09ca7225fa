package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.selectOneHot;

import java.util.List;
import weft.hdl.Component;
import weft.hdl.UInt;

/** The output that any input used longest ago. Inputs that choose in one cycle do not see each other's choices. */
final class ChipLruSelector extends Component<SwitchParams> implements Selector {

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
