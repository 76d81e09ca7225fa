package weft.study;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import weft.drive.Driver;
import weft.error.BadInputException;
import weft.fabric.Fabric;
import weft.files.AtomicFile;
import weft.netlist.CellArray;
import weft.netlist.Identifiers;
import weft.sim.model.ArrayModel;
import weft.sim.model.NetworkModel;
import weft.sim.model.Vcd;

/** A wish for the ports and registers of some nodes, and of the routers or switches that they are on, as a VCD file, from cycle {@code first} to {@code last}. */
public record Waveform(Path file, List<Integer> nodes, long first, long last) {
    /** Streams the waveform while a driver runs. */
    final class Writer implements Driver.Observer, AutoCloseable {
        private record Traced(int cell, ArrayModel.Probe probe) {}

        private final List<Traced> traced = new ArrayList<>();
        private final List<Vcd.Variable> variables = new ArrayList<>();
        private final AtomicFile output;
        private final Vcd vcd;
        private boolean whole = true;
        private boolean closed;

        private Writer(Fabric fabric, NetworkModel model) {
            trace(
                    fabric.nodeCells(),
                    model.array(0),
                    nodes.stream().map(fabric::cellOf).distinct().toList());
            if (fabric.links().array() != 0) {
                trace(
                        fabric.routerCells(),
                        model.array(fabric.links().array()),
                        nodes.stream()
                                .map(fabric.topology()::routerOf)
                                .distinct()
                                .toList());
            }
            output = new AtomicFile(file);
            try {
                vcd = new Vcd(output.draft(), fabric.assembly().name(), variables);
            } catch (UncheckedIOException e) {
                throw abandoned(e);
            }
        }

        private void trace(CellArray array, ArrayModel model, List<Integer> cells) {
            Map<String, ArrayModel.Probe> signals = new LinkedHashMap<>();
            array.cell().top().ports().forEach(port -> signals.put(port.name(), model.port(port)));
            // The scopes are named as the Verilog's instances are.
            model.registers()
                    .forEach((path, probe) ->
                            signals.put(path.replaceAll("(\\w+)\\.", Identifiers.instance("$1") + "."), probe));
            for (int cell : cells) {
                signals.forEach((path, probe) -> {
                    traced.add(new Traced(cell, probe));
                    variables.add(
                            new Vcd.Variable(Identifiers.instance(array.cellName(cell)) + "." + path, probe.width()));
                });
            }
        }

        @Override
        public void beforeEdge(long cycle, boolean reset) {
            if (cycle >= first && cycle <= last) {
                sample(cycle);
            }
            if (cycle >= last) {
                close();
            }
        }

        private void sample(long cycle) {
            try {
                vcd.sample(cycle, index -> {
                    ArrayModel.Probe probe = traced.get(index).probe();
                    int node = traced.get(index).cell();
                    return probe.words() == 1
                            ? Long.toBinaryString(probe.get(node))
                            : probe.bits(node).toString(2);
                });
            } catch (UncheckedIOException e) {
                throw abandoned(e);
            }
        }

        /** Keeps the waveform of a run that failed too, since that is when it is needed. */
        @Override
        public void close() {
            if (closed) {
                return;
            }
            closed = true;
            try (output) {
                vcd.close();
                if (whole) {
                    output.commit();
                }
            } catch (UncheckedIOException e) {
                throw abandoned(e);
            }
        }

        private BadInputException abandoned(UncheckedIOException failure) {
            whole = false;
            return AtomicFile.unwritable(file, requireNonNull(failure.getCause()));
        }
    }

    Writer open(Fabric fabric, NetworkModel model) {
        return new Writer(fabric, model);
    }
}
