package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Component;
import weft.hdl.Doc;

@Doc("""
        Selects an output for the packet at each input: the candidate that this input used most recently.

        Timing: a choice follows its candidates within the cycle. A committed choice counts from the next cycle.""")
final class MruSelector extends Component<SwitchParams> implements Selector {

    @Doc("""
            Each input gives its candidates, one bit for each output, and gets one of them as its choice. It sets commit when it \
            takes the choice, which then counts as used.""")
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
