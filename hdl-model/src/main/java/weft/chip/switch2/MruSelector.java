package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Component;

/** The output that an input used last. */
final class MruSelector extends Component<SwitchParams> implements Selector {

    private final List<Query> queries = listOf(SwitchParams.PORTS, port -> input(Query.of(params)));

    private final List<Recency> orders = listOf(SwitchParams.PORTS, port -> reg(Recency.TYPE, Recency.TYPE.zero()));

    MruSelector(SwitchParams params) {
        super(params);
    }

    @Override
    protected void build() {
        for (int port : range(SwitchParams.PORTS)) {
            Query query = queries.get(port);
            Recency order = orders.get(port);
            query.choice().set(order.newest(query.candidates()));
            when(query.commit(), () -> order.setNext(order.after(query.choice())));
        }
    }

    @Override
    public List<Query> queries() {
        return queries;
    }
}
