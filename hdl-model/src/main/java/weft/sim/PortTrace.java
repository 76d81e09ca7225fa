package weft.sim;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import weft.netlist.Definition;
import weft.netlist.Identifiers;
import weft.netlist.Numbers;
import weft.netlist.Signal;
import weft.sim.model.Model;
import weft.sim.model.Vcd;

/** The waveform of a top's reset and ports. */
final class PortTrace {
    private final List<Signal> ports;
    private final Vcd vcd;

    PortTrace(Path file, Definition top) {
        ports = top.ports();
        List<Vcd.Variable> variables = new ArrayList<>(List.of(new Vcd.Variable(Identifiers.RESET, 1)));
        ports.forEach(port -> variables.add(new Vcd.Variable(port.name(), port.width())));
        vcd = new Vcd(file, top.name(), variables);
    }

    void sample(long cycle, boolean reset, Model model) {
        vcd.sample(cycle, index -> (index == 0 ? Numbers.of(reset) : model.peek(ports.get(index - 1))).toString(2));
    }

    void close() {
        vcd.close();
    }
}
