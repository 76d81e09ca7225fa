package weft.drive;

import weft.fabric.Fabric;
import weft.sim.model.ArrayModel;
import weft.sim.model.Ports;

/** One AXI4-Stream, at every node. */
record StreamProbes(
        ArrayModel.Probe valid,
        ArrayModel.Probe ready,
        ArrayModel.Probe last,
        ArrayModel.Probe peer,
        ArrayModel.Probe data) {

    static StreamProbes of(Ports model, Fabric.Stream stream) {
        return new StreamProbes(
                model.port(stream.valid()),
                model.port(stream.ready()),
                model.port(stream.last()),
                model.port(stream.peer()),
                model.port(stream.data()));
    }
}
