package weft.drive;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import weft.chip.nic.BarrierPorts;
import weft.hdl.Circuit;
import weft.hdl.Data;
import weft.hdl.ReadyValid;
import weft.sim.model.ArrayModel;
import weft.sim.model.Ports;

/** The host's side of every barrier unit in a running network. */
final class BarrierPins {

    final HostPins.Handshake gate;
    final ArrayModel.Probe number;
    final ArrayModel.Probe waits;
    final ArrayModel.Probe replaces;
    final ArrayModel.Probe sends;
    final ArrayModel.Probe last;
    final ArrayModel.Probe toNode;
    final Optional<ArrayModel.Probe> toPath;
    final ArrayModel.Probe toGate;
    final HostPins.Handshake start;
    final ArrayModel.Probe operation;
    final ArrayModel.Probe word;
    final HostPins.Handshake result;
    final ArrayModel.Probe resultWord;

    /** The nodes whose units offer a result. */
    final Supplier<BitSet> reporting;

    BarrierPins(Circuit cell, BarrierPorts ports, Ports model) {
        Function<Data<?>, ArrayModel.Probe> probe = port -> model.port(cell.port(port));
        Function<ReadyValid<?>, HostPins.Handshake> handshake =
                stream -> new HostPins.Handshake(probe.apply(stream.valid()), probe.apply(stream.ready()));
        BarrierPorts.Gate setting = ports.gate().data();
        gate = handshake.apply(ports.gate());
        number = probe.apply(setting.number());
        waits = probe.apply(setting.waits());
        replaces = probe.apply(setting.replaces());
        sends = probe.apply(setting.sends());
        last = probe.apply(setting.last());
        toNode = probe.apply(setting.to().node());
        toPath = setting.to().path().map(probe);
        toGate = probe.apply(setting.toGate());
        start = handshake.apply(ports.start());
        operation = probe.apply(ports.start().data().operation());
        word = probe.apply(ports.start().data().word());
        result = handshake.apply(ports.result());
        resultWord = probe.apply(ports.result().data());
        reporting = model.watch(cell.port(ports.result().valid()));
    }
}
