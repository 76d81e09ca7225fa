package weft.twin.array;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import weft.netlist.Cabling;
import weft.netlist.CellArray;
import weft.netlist.Signal;
import weft.sim.model.ArrayModel;
import weft.sim.model.Model;

/** A network and its core, each on its own engine's model. After both have stepped, it carries the links between them. */
final class Bridged implements ArrayModel {

    private final ArrayModel edge;
    private final ArrayModel core;
    private final List<Crossing> crossings = new ArrayList<>();

    Bridged(CellArray array, ArrayModel edge, ArrayModel core) {
        this.edge = edge;
        this.core = core;
        Cabling cabling = new Cabling(array);
        List<ArrayModel> models = List.of(edge, core);
        Map<CellArray.Socket, List<Probe>> receivers = new HashMap<>();
        for (int side = 0; side < models.size(); side++) {
            CellArray cells = cabling.arrays().get(side);
            ArrayModel other = models.get(1 - side);
            for (int socket = 0; socket < cells.sockets().size(); socket++) {
                List<Optional<Crossing.Target>> targets = new ArrayList<>();
                for (int cell = 0; cell < cells.wiring().cells(); cell++) {
                    Cabling.End end = new Cabling.End(side, cell, socket);
                    targets.add(cabling.peer(end)
                            .filter(peer -> peer.array() != end.array())
                            .map(peer -> new Crossing.Target(
                                    peer.cell(),
                                    receivers.computeIfAbsent(
                                            cabling.socket(peer),
                                            far -> far.receives().stream()
                                                    .map(other::port)
                                                    .toList()))));
                }
                if (targets.stream().anyMatch(Optional::isPresent)) {
                    crossings.add(new Crossing(
                            models.get(side),
                            cells.sockets().get(socket),
                            array.core().orElseThrow().guardOf(),
                            targets));
                }
            }
        }
    }

    @Override
    public Optional<Model.Failure> step(boolean reset) {
        Optional<Model.Failure> atEdge = edge.step(reset);
        Optional<Model.Failure> inCore = core.step(reset);
        crossings.forEach(Crossing::carry);
        return atEdge.or(() -> inCore);
    }

    @Override
    public boolean isAsleep() {
        return edge.isAsleep() && core.isAsleep();
    }

    @Override
    public Optional<ArrayModel> core() {
        return Optional.of(core);
    }

    @Override
    public Probe port(Signal port) {
        return edge.port(port);
    }

    @Override
    public Map<String, Probe> registers() {
        return edge.registers();
    }

    @Override
    public BigInteger read(int cell, String memory, int address) {
        return edge.read(cell, memory, address);
    }

    @Override
    public Supplier<BitSet> watch(Signal output) {
        return edge.watch(output);
    }
}
