package weft.fabric.prototype;

import static java.util.Comparator.comparingInt;
import static weft.hdl.Ops.listOf;

import java.util.List;
import java.util.Set;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Component;
import weft.topology.Faults;

/** A whole network as one component. A list of its ports has each working node's streams, by virtual network. */
abstract class Network<P extends Record> extends Component<P> {
    final List<List<AxiStream<Injected>>> inject;
    final List<List<AxiStream<Ejected>>> eject;

    Network(P params, Packets packets, Damage failed) {
        super(params);
        int working = packets.nodes() - failed.nodes().size();
        inject = listOf(working, node -> listOf(packets.virtualNetworks(), network -> input(packets.injected())));
        eject = listOf(working, node -> listOf(packets.virtualNetworks(), network -> output(packets.ejected())));
    }

    final P params() {
        return params;
    }

    /** Faults in the form that parameters can hold. */
    record Damage(List<Integer> nodes, List<Faults.Link> links) {
        static Damage of(Faults faults) {
            return new Damage(
                    faults.nodes().stream().sorted().toList(),
                    faults.links().stream()
                            .sorted(comparingInt(Faults.Link::low).thenComparingInt(Faults.Link::high))
                            .toList());
        }

        Faults faults() {
            return new Faults(Set.copyOf(nodes), Set.copyOf(links));
        }
    }
}
