package weft.drive;

import java.util.Optional;
import weft.chip.nic.HostPorts;
import weft.chip.nic.Peer;
import weft.hdl.Circuit;
import weft.hdl.Data;
import weft.hdl.ReadyValid;
import weft.sim.model.ArrayModel;
import weft.sim.model.Ports;

/** The host's side of every NIC in a running network. */
final class HostPins {

    record Handshake(ArrayModel.Probe valid, ArrayModel.Probe ready) {}

    /** A stream of {@link Peer}s. */
    record Peers(Handshake handshake, ArrayModel.Probe node, Optional<ArrayModel.Probe> path) {}

    final Peers send;
    final Optional<ArrayModel.Probe> sendReturnPath;
    final ArrayModel.Probe sendAddress;
    final ArrayModel.Probe sendBytes;

    final Handshake read;
    final ArrayModel.Probe readAddress;
    final ArrayModel.Probe readMore;
    final Handshake readData;
    final ArrayModel.Probe readWord;
    final Handshake sent;
    final ArrayModel.Probe sentAddress;

    final Handshake post;
    final ArrayModel.Probe postBuffer;
    final Handshake write;
    final ArrayModel.Probe writeBuffer;
    final ArrayModel.Probe writeOffset;
    final ArrayModel.Probe writeWord;
    final Handshake received;
    final ArrayModel.Probe receivedSource;
    final ArrayModel.Probe receivedBuffer;
    final ArrayModel.Probe receivedBytes;

    final Optional<Peers> reservation;
    final Optional<Peers> grant;
    final Optional<ArrayModel.Probe> retryDelay;
    final Optional<ArrayModel.Probe> ring;
    final ArrayModel.Probe unreserved;

    private final Ports model;
    private final Circuit cell;

    HostPins(Circuit cell, HostPorts ports, Ports model) {
        this.model = model;
        this.cell = cell;

        send = peers(ports.send(), ports.send().data().to());
        sendReturnPath = ports.send().data().returnPath().map(this::probe);
        sendAddress = probe(ports.send().data().address());
        sendBytes = probe(ports.send().data().bytes());

        read = handshake(ports.read());
        readAddress = probe(ports.read().data().address());
        readMore = probe(ports.read().data().more());
        readData = handshake(ports.readData());
        readWord = probe(ports.readData().data());
        sent = handshake(ports.sent());
        sentAddress = probe(ports.sent().data());

        post = handshake(ports.post());
        postBuffer = probe(ports.post().data());
        write = handshake(ports.write());
        writeBuffer = probe(ports.write().data().buffer());
        writeOffset = probe(ports.write().data().offset());
        writeWord = probe(ports.write().data().word());
        received = handshake(ports.received());
        receivedSource = probe(ports.received().data().source());
        receivedBuffer = probe(ports.received().data().buffer());
        receivedBytes = probe(ports.received().data().bytes());

        reservation = ports.reservation().map(stream -> peers(stream, stream.data()));
        grant = ports.grant().map(stream -> peers(stream, stream.data()));
        retryDelay = ports.retryDelay().map(this::probe);
        ring = ports.ring().map(this::probe);
        unreserved = probe(ports.unreserved());
    }

    private ArrayModel.Probe probe(Data<?> port) {
        return model.port(cell.port(port));
    }

    private Handshake handshake(ReadyValid<?> stream) {
        return new Handshake(probe(stream.valid()), probe(stream.ready()));
    }

    private Peers peers(ReadyValid<?> stream, Peer peer) {
        return new Peers(handshake(stream), probe(peer.node()), peer.path().map(this::probe));
    }
}
