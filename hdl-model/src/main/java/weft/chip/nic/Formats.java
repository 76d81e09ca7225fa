package weft.chip.nic;

import static weft.hdl.Ops.pack;
import static weft.hdl.Ops.unpack;

import java.util.Optional;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Data;
import weft.hdl.EnumSignal;
import weft.hdl.Type;
import weft.hdl.UInt;

/** What NICs send each other. A request and a reply are one flit each, and a data packet starts with a header flit. */
record Formats(int nodes, int paths, int flitBits, int queueDepth, int bufferBytes, int seats) {

    /**
     * Starts a data packet. It says where the words go, so the receiver keeps nothing between packets.
     *
     * @param first whether this is its message's first packet
     * @param buffer the one that was granted; without reservations, the receiver fills it in
     * @param offset of the packet's first word
     * @param bytes of the whole message
     */
    record Header(Bool first, Bool last, Optional<UInt> returnPath, UInt buffer, UInt offset, UInt bytes)
            implements Bundle<Header> {

        Header into(UInt granted) {
            return new Header(first, last, returnPath, granted, offset, bytes);
        }
    }

    /** A sender that waits for a buffer, and the seat of the flow-control unit that it waits for or has. */
    record Waiter(Peer peer, UInt seat) implements Bundle<Waiter> {}

    /**
     * Asks for a buffer.
     *
     * @param recall whether it hands back a waiter that this sender was told to hold; if not, the waiter is the sender
     *     itself, and only its path is given
     */
    record Request(Bool recall, Waiter waiter) implements Bundle<Request> {}

    enum Kind {
        /** The buffer is the sender's. */
        GRANT,
        /** The follower waits behind this sender, which is to recall it once it has its own grant. */
        HOLD,
        /** There was no buffer, and the message is being dropped. */
        REFUSE
    }

    record Reply(EnumSignal<Kind> kind, UInt buffer, Waiter follower) implements Bundle<Reply> {}

    /** A reply that is yet to be sent. */
    record Answer(Peer to, Reply reply) implements Bundle<Answer> {}

    Type<UInt> node() {
        return UInt.below(nodes);
    }

    Optional<UInt> path(Type.Fields f) {
        return Optional.of(f.of(UInt.below(paths))).filter(path -> paths > 1);
    }

    Type<Peer> peer() {
        return Type.ofRecord(f -> new Peer(f.of(node()), path(f)));
    }

    /** Whether a peer's number names a node. Unless the nodes are a power of two, the field has values that do not. */
    Bool exists(Peer peer) {
        return peer.node().le(nodes - 1);
    }

    Type<UInt> buffer() {
        return UInt.below(queueDepth);
    }

    Type<UInt> offset() {
        return UInt.below(bufferBytes / (flitBits / Byte.SIZE));
    }

    Type<UInt> bytes() {
        return UInt.upTo(bufferBytes);
    }

    Type<UInt> word() {
        return UInt.bits(flitBits);
    }

    Type<Header> header() {
        return Type.ofRecord(
                f -> new Header(f.bool(), f.bool(), path(f), f.of(buffer()), f.of(offset()), f.of(bytes())));
    }

    Type<Waiter> waiter() {
        return Type.ofRecord(f -> new Waiter(f.of(peer()), f.of(UInt.below(seats))));
    }

    Type<Request> request() {
        return Type.ofRecord(f -> new Request(f.bool(), f.of(waiter())));
    }

    Type<Reply> reply() {
        return Type.ofRecord(f -> new Reply(f.of(EnumSignal.of(Kind.class)), f.of(buffer()), f.of(waiter())));
    }

    Type<Answer> answer() {
        return Type.ofRecord(f -> new Answer(f.of(peer()), f.of(reply())));
    }

    Type<AxiStream<Injected>> toNetwork() {
        return AxiStream.of(Injected.of(nodes, paths, flitBits));
    }

    Type<AxiStream<Ejected>> fromNetwork() {
        return AxiStream.of(Ejected.of(nodes, flitBits));
    }

    int widestHeader() {
        return Math.max(header().width(), Math.max(request().width(), reply().width()));
    }

    Answer grant(Peer to, UInt buffer) {
        return new Answer(to, new Reply(EnumSignal.constant(Kind.GRANT), buffer, waiter().zero()));
    }

    Answer hold(Peer to, Waiter follower) {
        return new Answer(to, new Reply(EnumSignal.constant(Kind.HOLD), buffer().zero(), follower));
    }

    Answer refusal(Peer to) {
        return new Answer(to, new Reply(EnumSignal.constant(Kind.REFUSE), buffer().zero(), waiter().zero()));
    }

    /** Some fields, in the low bits of a word. */
    UInt encode(Data<?> fields) {
        return pack(fields).extend(flitBits);
    }

    static <T extends Data<?>> T decode(Type<T> fields, Ejected beat) {
        return unpack(fields, beat.data().truncate(fields.width()));
    }
}
