package weft.chip.endpoint;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.pack;

import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Data;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Beat;
import weft.parts.Downsizer;
import weft.parts.Upsizer;

/** The messages that carry AXI4-Lite across a network. What every message has lies in its lowest bits, so a short one takes fewer flits. */
record LiteFormat(Endpoints.Options options, int addressBits) {
    static final int REQUESTS = 0;
    static final int REPLIES = 1;

    /** A read's {@code written} is zero. */
    record Request(AxiLite.WriteData written, AxiLite.Address address, Bool write) implements Bundle<Request> {}

    /** The data of a write's reply is zero. */
    record Reply(AxiLite.ReadData answer, Bool write) implements Bundle<Reply> {}

    Type<AxiLite> port() {
        return AxiLite.of(addressBits, options.dataBytes());
    }

    Type<AxiLite.Address> address() {
        return AxiLite.Address.of(addressBits);
    }

    Type<AxiLite.WriteData> written() {
        return AxiLite.WriteData.of(options.dataBytes());
    }

    Type<AxiLite.ReadData> answer() {
        return AxiLite.ReadData.of(options.dataBytes());
    }

    Type<Request> request() {
        return Type.ofRecord(f -> new Request(f.of(written()), f.of(address()), f.bool()));
    }

    Type<Reply> reply() {
        return Type.ofRecord(f -> new Reply(f.of(answer()), f.bool()));
    }

    /** A reply without data. */
    Reply bare(UInt response, Bool write) {
        return new Reply(new AxiLite.ReadData(answer().zero().data(), response), write);
    }

    static UInt response(int code) {
        return UInt.constant(code, AxiLite.RESPONSE.width());
    }

    /** The flits of a message of some bits. */
    static int flits(int bits, Endpoints.Network network) {
        return (bits + network.flitBits() - 1) / network.flitBits();
    }

    /** A message as one beat with a lane for each flit. Unless it is long, it keeps only the lanes that its lowest bits need. */
    static Beat lanes(Data<?> message, Bool isLong, int shortBits, Endpoints.Network network) {
        UInt bits = pack(message);
        int lanes = flits(bits.width(), network);
        UInt keep = UInt.fromBits(listOf(lanes, lane -> lane < flits(shortBits, network) ? Bool.TRUE : isLong));
        return new Beat(Bool.TRUE, keep, bits.extend(lanes * network.flitBits()));
    }

    /** Lets a stream of flits drive the part that joins them into messages. */
    static void join(AxiStream<Ejected> flits, Upsizer joiner) {
        new ReadyValid<>(
                        flits.valid(),
                        flits.ready(),
                        Beat.whole(flits.beat().last(), flits.beat().data(), 1))
                .connectTo(joiner.in);
    }

    /** Lets the part that cuts messages into flits drive a stream, to the destination of a query. */
    static void send(Downsizer slicer, Directory.Query query, AxiStream<Injected> flits) {
        Beat flit = slicer.out.data();
        Injected beat =
                new Injected(flit.last(), query.destination(), query.entry().path(), flit.data());
        new AxiStream<>(slicer.out.valid(), slicer.out.ready(), beat).connectTo(flits);
    }
}
