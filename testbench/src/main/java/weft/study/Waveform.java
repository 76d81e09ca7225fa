package weft.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import weft.drive.Driver;
import weft.fabric.Fabric;
import weft.netlist.Identifiers;
import weft.sim.ArrayModel;
import weft.sim.Vcd;

/** A wish for the ports and registers of some nodes as a VCD file, from cycle {@code first} to {@code last}. */
public record Waveform(Path file, List<Integer> nodes, long first, long last) {
    /** Streams the waveform while a driver runs. */
    final class Writer implements Driver.Observer, AutoCloseable {
        private final List<ArrayModel.Probe> probes = new ArrayList<>();
        private final Vcd vcd;

        private Writer(Fabric fabric, ArrayModel model) {
            Map<String, ArrayModel.Probe> signals = new LinkedHashMap<>();
            fabric.array().cell().top().ports().forEach(port -> signals.put(port.name(), model.port(port)));
            // The scopes are named as the Verilog's instances are.
            model.registers()
                    .forEach((path, probe) ->
                            signals.put(path.replaceAll("(\\w+)\\.", Identifiers.instance("$1") + "."), probe));
            probes.addAll(signals.values());
            List<Vcd.Variable> variables = new ArrayList<>();
            for (int node : nodes) {
                signals.forEach((path, probe) -> variables.add(
                        new Vcd.Variable(Identifiers.instance("node_" + node) + "." + path, probe.width())));
            }
            vcd = new Vcd(file, fabric.array().name(), variables);
        }

        @Override
        public void beforeEdge(long cycle, boolean reset) {
            if (cycle >= first && cycle <= last) {
                vcd.sample(cycle, index -> {
                    ArrayModel.Probe probe = probes.get(index % probes.size());
                    int node = nodes.get(index / probes.size());
                    return probe.words() == 1
                            ? Long.toBinaryString(probe.get(node))
                            : probe.bits(node).toString(2);
                });
            }
        }

        @Override
        public void close() {
            vcd.close();
        }
    }

    Writer open(Fabric fabric, ArrayModel model) {
        return new Writer(fabric, model);
    }
}
