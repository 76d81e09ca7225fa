package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Component;
import weft.parts.Arbiter;
import weft.parts.LeastRecentArbiter;
import weft.parts.RoundRobinArbiter;

/** Least recently used and round-robin selection: an arbiter at each input, among the outputs. */
final class ArbiterSelector extends Component<SwitchParams> implements Selector {

    private final List<Query> queries = listOf(SwitchParams.PORTS, port -> input(Query.of(params)));

    private final List<Arbiter> arbiters = listOf(
            SwitchParams.PORTS,
            port -> params.selection() == SwitchParams.Selection.LRU
                    ? instance(new LeastRecentArbiter(SwitchParams.PORTS))
                    : instance(new RoundRobinArbiter(SwitchParams.PORTS)));

    ArbiterSelector(SwitchParams params) {
        super(params);
    }

    @Override
    protected void build() {
        for (int port : range(SwitchParams.PORTS)) {
            arbiters.get(port).request().set(queries.get(port).candidates());
            arbiters.get(port).accept().set(queries.get(port).commit());
            queries.get(port).choice().set(arbiters.get(port).grant());
        }
    }

    @Override
    public List<Query> queries() {
        return queries;
    }
}
