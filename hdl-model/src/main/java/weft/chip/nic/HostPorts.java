package weft.chip.nic;

import java.util.Optional;
import org.apiguardian.api.API;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Interface;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * What a host sees of its NIC. Memory is addressed in words of one flit's payload, and buffers by their numbers.
 *
 * @param send from the host: a message for the send queue
 * @param read to the host: a request for some words of a message; a refused message is read again
 * @param readData from the host: those words, in order, after any delay
 * @param sent to the host: the address of a message whose last read has been made; they come in order
 * @param post from the host: an empty buffer for the receive queue
 * @param write to the host: a word that has arrived
 * @param received to the host: a message whose last write has been taken; the buffer is the host's again
 * @param reservation to the host, with software flow control: a sender that asks for a buffer
 * @param grant from the host, with software flow control: a sender that is to get the next buffer
 * @param retryDelay from the host, without flow control: the cycles that a refused message waits
 * @param unreserved the posted buffers that no message has yet
 * @param attention whether any stream to the host is valid, or there is any event
 */
public record HostPorts(
        ReadyValid<Send> send,
        ReadyValid<Read> read,
        ReadyValid<UInt> readData,
        ReadyValid<UInt> sent,
        ReadyValid<UInt> post,
        ReadyValid<Write> write,
        ReadyValid<Received> received,
        Optional<ReadyValid<Peer>> reservation,
        Optional<ReadyValid<Peer>> grant,
        Optional<UInt> retryDelay,
        UInt unreserved,
        Events events,
        Bool attention)
        implements Interface<HostPorts> {

    static final Type<UInt> ADDRESS = UInt.bits(32);
    static final Type<UInt> DELAY = UInt.upTo(NicParams.MAX_RETRY_DELAY);

    @API(status = API.Status.INTERNAL)
    public HostPorts {}

    /**
     * A message. Those to one node arrive in order if they all name the same paths.
     *
     * @param returnPath the TUSER with which the receiver is to reply
     * @param bytes from 0 to the size of a buffer; an empty message still moves one word
     */
    public record Send(Peer to, Optional<UInt> returnPath, UInt address, UInt bytes) implements Bundle<Send> {
        static Type<Send> of(Formats formats) {
            return Type.ofRecord(
                    f -> new Send(f.of(formats.peer()), formats.path(f), f.of(ADDRESS), f.of(formats.bytes())));
        }
    }

    /** The word at an address, and {@code more} after it. */
    public record Read(UInt address, UInt more) implements Bundle<Read> {
        static Type<Read> of(NicParams nic) {
            return Type.ofRecord(f -> new Read(f.of(ADDRESS), f.of(UInt.below(nic.packetWords()))));
        }
    }

    public record Write(UInt buffer, UInt offset, UInt word) implements Bundle<Write> {
        static Type<Write> of(Formats formats) {
            return Type.ofRecord(f -> new Write(f.of(formats.buffer()), f.of(formats.offset()), f.of(formats.word())));
        }
    }

    public record Received(UInt source, UInt buffer, UInt bytes) implements Bundle<Received> {
        static Type<Received> of(Formats formats) {
            return Type.ofRecord(
                    f -> new Received(f.of(formats.node()), f.of(formats.buffer()), f.of(formats.bytes())));
        }
    }

    /** As the NIC's output. */
    public static Type<HostPorts> of(NicParams nic) {
        Formats formats = nic.formats();
        boolean software = nic.flowControl() == NicParams.FlowControl.SOFTWARE;
        return Type.ofRecord(f -> new HostPorts(
                f.reversed(ReadyValid.of(Send.of(formats))),
                f.of(ReadyValid.of(Read.of(nic))),
                f.reversed(ReadyValid.of(formats.word())),
                f.of(ReadyValid.of(ADDRESS)),
                f.reversed(ReadyValid.of(formats.buffer())),
                f.of(ReadyValid.of(Write.of(formats))),
                f.of(ReadyValid.of(Received.of(formats))),
                Optional.of(f.of(ReadyValid.of(formats.peer()))).filter(port -> software),
                Optional.of(f.reversed(ReadyValid.of(formats.peer()))).filter(port -> software),
                Optional.of(f.reversed(DELAY)).filter(port -> nic.flowControl() == NicParams.FlowControl.RNR),
                f.of(UInt.upTo(nic.queueDepth())),
                f.of(Events.of(formats)),
                f.bool()));
    }
}
