package weft.routing;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.lowestOne;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.oneHotIndex;
import static weft.hdl.Ops.pack;
import static weft.hdl.Ops.select;
import static weft.hdl.Ops.unpack;

import java.util.List;
import java.util.Optional;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.spi.RouteLogic;
import weft.topology.Metacube;

/** {@link MetacubeRouting} in hardware. An address is the node's number. */
final class MetacubeLogic implements RouteLogic {
    /** The route field. */
    record Header(UInt stage, UInt destination) implements Bundle<Header> {}

    private final MetacubeRouting routing;
    private final Metacube cube;
    private final Type<Header> header;

    MetacubeLogic(MetacubeRouting routing) {
        this.routing = routing;
        cube = routing.topology();
        header = Type.ofRecord(f -> new Header(f.of(UInt.below(2L * routing.classes())), f.of(address())));
    }

    @Override
    public Type<UInt> address() {
        return UInt.below(cube.nodes());
    }

    @Override
    public Type<UInt> route() {
        return UInt.bits(header.width());
    }

    @Override
    public UInt start(UInt address, UInt destination, Optional<UInt> choice) {
        return pack(new Header(header.zero().stage(), destination));
    }

    @Override
    public Step step(UInt address, UInt route) {
        Header packet = unpack(header, route).named("header");
        UInt differing = address.xor(packet.destination()).named("differing");
        List<UInt> fields =
                listOf(cube.classes(), field -> differing.slice((field + 1) * cube.m() - 1, field * cube.m()));
        UInt here = classOf(address).named("here");
        UInt move = move(packet, here, fields).named("move");
        UInt lowestWrong =
                oneHotIndex(lowestOne(select(here, fields).named("field")).named("lowestWrong"));
        int portBits = UInt.upTo(cube.ports()).width();
        UInt port = mux(move.any(), move.extend(portBits).plus(cube.m() - 1), lowestWrong.extend(portBits));
        Bool down = select(move, listOf(cube.k() + 1, option -> option == 0 ? Bool.FALSE : leadsDown(here, option - 1)))
                .named("down");
        UInt stage = mux(
                        down,
                        packet.stage().plus(packet.stage().bit(0)),
                        packet.stage().or(1))
                .named("stage");
        return new Step(
                mux(differing.any(), port, cube.ports()),
                stage.shiftRight(1).truncate(UInt.below(routing.classes()).width()),
                pack(new Header(stage, packet.destination())));
    }

    private UInt move(Header packet, UInt here, List<UInt> fields) {
        if (cube.k() == 0) {
            return UInt.constant(0, 1);
        }
        UInt wrong = UInt.fromBits(fields.stream().map(UInt::any).toList());
        int[] moves = routing.moves();
        return Lookup.of(
                concat(packet.stage(), here, classOf(packet.destination()), wrong)
                        .named("state"),
                moves.length,
                UInt.upTo(cube.k()).width(),
                state -> moves[state]);
    }

    private Bool leadsDown(UInt here, int bit) {
        return select(here, listOf(cube.classes(), from -> Bool.constant(MetacubeRouting.leadsDown(from, bit))));
    }

    private UInt classOf(UInt node) {
        return cube.k() == 0 ? UInt.constant(0, 1) : node.slice(node.width() - 1, cube.fieldBits());
    }
}
