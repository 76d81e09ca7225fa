package weft.cosim.replay;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import weft.netlist.Definition;
import weft.netlist.Numbers;
import weft.netlist.Signal;
import weft.sim.model.Model;

/** A model whose ports are recorded at each clock edge. */
final class RecordedModel implements Model {
    private final Model model;
    private final Recording recording;
    private final List<Signal> inputs;
    private final List<Signal> outputs;

    RecordedModel(Model model, Definition top, Recording recording) {
        this.model = model;
        this.recording = recording;
        this.inputs = top.signals(Signal.Kind.INPUT);
        this.outputs = top.signals(Signal.Kind.OUTPUT);
    }

    /** Each port is read once, however many words it has. */
    private Recording.Values values(List<Signal> ports) {
        List<long[]> words = ports.stream()
                .map(port -> Numbers.toWords(model.peek(port), (port.width() + Long.SIZE - 1) / Long.SIZE))
                .toList();
        return (port, word) -> words.get(port)[word];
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
        recording.cycle(reset, values(inputs), values(outputs), model);
        return model.step(reset);
    }
}
