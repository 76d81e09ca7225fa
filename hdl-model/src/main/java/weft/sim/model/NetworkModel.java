package weft.sim.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.netlist.Assembly;
import weft.netlist.CellArray;

/** A running network. Each of its arrays steps on its own, and then the links between arrays are carried. */
public final class NetworkModel {
    private record Source(int array, int socket) {}

    private final List<ArrayModel> arrays;
    private final List<Crossing> crossings = new ArrayList<>();

    /** There is one model for each of the assembly's arrays, and none has stepped yet. */
    public NetworkModel(Assembly assembly, List<ArrayModel> arrays) {
        this.arrays = arrays;
        Map<Source, List<ArrayModel.Probe>> receivers = new HashMap<>();
        Map<Source, Map<Integer, Crossing.Target>> targets = new HashMap<>();
        assembly.between()
                .forEach((near, far) -> targets.computeIfAbsent(
                                new Source(near.array(), near.socket()), key -> new HashMap<>())
                        .put(
                                near.cell(),
                                new Crossing.Target(
                                        far.cell(),
                                        receivers.computeIfAbsent(
                                                new Source(far.array(), far.socket()),
                                                key -> assembly.socket(far).receives().stream()
                                                        .map(arrays.get(far.array())::port)
                                                        .toList()))));
        targets.forEach((source, far) -> {
            CellArray cells = assembly.arrays().get(source.array());
            crossings.add(new Crossing(
                    arrays.get(source.array()),
                    cells.sockets().get(source.socket()),
                    cells.wiring().cells(),
                    far));
        });
        crossings.forEach(Crossing::carry);
    }

    public ArrayModel array(int index) {
        return arrays.get(index);
    }

    /** Shows the cells the reset of the coming steps, for those whose outputs follow it within the cycle. */
    public void holdReset(boolean raised) {
        arrays.forEach(array -> array.holdReset(raised));
        crossings.forEach(Crossing::carry);
    }

    /** One clock edge. Returns the first check that failed at it; none does in reset. */
    public Optional<Model.Failure> step(boolean reset) {
        return step(reset, () -> {});
    }

    /** The same, with some work for the caller's thread as in {@link ArrayModel#step(boolean, Runnable)}. */
    public Optional<Model.Failure> step(boolean reset, Runnable meanwhile) {
        Optional<Model.Failure> first = arrays.get(0).step(reset, meanwhile);
        for (int index = 1; index < arrays.size(); index++) {
            Optional<Model.Failure> failure = arrays.get(index).step(reset);
            first = first.isPresent() ? first : failure;
        }
        crossings.forEach(Crossing::carry);
        return first;
    }

    /** Whether steps would change nothing until an input does. */
    public boolean isAsleep() {
        for (ArrayModel array : arrays) {
            if (!array.isAsleep()) {
                return false;
            }
        }
        return true;
    }
}
