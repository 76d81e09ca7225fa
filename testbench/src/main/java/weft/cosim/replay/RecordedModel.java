package weft.cosim.replay;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import weft.netlist.Definition;
import weft.netlist.Signal;
import weft.sim.model.Model;

/** A model whose ports are recorded at each clock edge. */
final class RecordedModel implements Model {
    private final Model model;
    private final Recording recording;
    private final Recording.Values inputs;
    private final Recording.Values outputs;

    RecordedModel(Model model, Definition top, Recording recording) {
        this.model = model;
        this.recording = recording;
        this.inputs = values(model, top.signals(Signal.Kind.INPUT));
        this.outputs = values(model, top.signals(Signal.Kind.OUTPUT));
    }

    private static Recording.Values values(Model model, List<Signal> ports) {
        return (port, word) ->
                model.peek(ports.get(port)).shiftRight(word * Long.SIZE).longValue();
    }

    @Override
    public void poke(Signal input, BigInteger bits) {
        model.poke(input, bits);
    }

    @Override
    public BigInteger peek(Signal port) {
        return model.peek(port);
    }

    @Override
    public Optional<Failure> step(boolean reset) {
        recording.cycle(reset, inputs, outputs, model);
        return model.step(reset);
    }
}
