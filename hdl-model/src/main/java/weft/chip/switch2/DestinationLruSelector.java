package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.UInt;

/** The output that an input used longest ago for a destination. Each input has a RAM with an order for every node. */
final class DestinationLruSelector extends Component<SwitchParams> implements Selector {

    private final List<Query> queries = listOf(SwitchParams.PORTS, port -> input(Query.of(params)));

    private final List<Memory<Recency>> orders =
            listOf(SwitchParams.PORTS, port -> memory(Recency.TYPE, params.nodes()));

    DestinationLruSelector(SwitchParams params) {
        super(params);
    }

    @Override
    protected void build() {
        for (int port : range(SwitchParams.PORTS)) {
            Query query = queries.get(port);
            UInt destination = query.destination().orElseThrow();
            Recency order = orders.get(port).read(destination).named("order" + port);
            UInt oldest = order.oldest(query.candidates()).named("oldest" + port);

            // A RAM that powered up with other bits than zeros may hold no order at all, until each output has been
            // used.
            query.choice().set(mux(oldest.any(), oldest, lowestOne(query.candidates())));
            when(query.commit(), () -> orders.get(port).write(destination, order.after(query.choice())));
        }
    }

    @Override
    public List<Query> queries() {
        return queries;
    }
}
