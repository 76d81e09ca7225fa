package weft.bench;

import java.util.List;
import java.util.stream.Stream;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Signal;

/**
 * The ports by which the nodes' cells meet the traffic.
 *
 * @param inputs all inputs that are neither linked nor tied
 * @param streams the streams that leave the network, to the nodes or to their hosts
 */
record NodePorts(List<Signal> inputs, List<Definition.Handshake> streams) {
    NodePorts {
        if (Stream.concat(inputs.stream(), streams.stream().flatMap(stream -> stream.data().stream()))
                .anyMatch(port -> port.width() > Long.SIZE)) {
            throw new IllegalArgumentException("the benchmark replays only ports of up to 64 bits");
        }
    }

    static NodePorts of(CellArray cells) {
        List<Signal> exposed = cells.exposed();
        return new NodePorts(
                exposed.stream()
                        .filter(port -> port.kind() == Signal.Kind.INPUT)
                        .toList(),
                cells.cell().top().handshakes().stream()
                        .filter(stream ->
                                stream.valid().kind() == Signal.Kind.OUTPUT && exposed.contains(stream.valid()))
                        .toList());
    }
}
