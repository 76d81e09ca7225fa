package weft.chip.switch2;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.parts.Arbiter;
import weft.parts.LeastRecentArbiter;
import weft.parts.RoundRobinArbiter;

@Doc("""
        Selects an output for the packet at each input. Every input has an arbiter among the outputs, which takes either the \
        candidate that this input used longest ago or the next one in rotation.

        Timing: a choice follows its candidates within the cycle. A committed choice counts from the next cycle.""")
final class ArbiterSelector extends Component<SwitchParams> implements Selector {

    @Doc("""
            Each input gives its candidates, one bit for each output, and gets one of them as its choice. It sets commit when it \
            takes the choice, which then counts as used.""")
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
