package weft.formal;

import static weft.formal.Terms.all;
import static weft.formal.Terms.implies;
import static weft.hdl.Ops.concat;

import java.util.List;
import java.util.stream.Stream;
import weft.hdl.Bool;
import weft.hdl.UInt;
import weft.netlist.Definition;
import weft.netlist.Signal;

/** The handshake of the streams among a top's ports. A reset ends a stall. */
record StreamRules(Monitor monitor, Part top) {

    /** Whether, in this cycle, a stream still offers what it offered in vain in the previous one. */
    private record Held(Bool valid, Bool data) {}

    /** Whether every input stream holds its stalled beat in this cycle. */
    Bool inputsHold() {
        return all(streams(Signal.Kind.INPUT)
                .map(this::held)
                .map(held -> held.valid().and(held.data())));
    }

    /** Claims the handshake of every output stream. It has to hold its beat only in the cycles of the premise. */
    void watchOutputs(Bool premise) {
        streams(Signal.Kind.OUTPUT).forEach(stream -> {
            String place = top.path() + "." + stream.valid().label().replaceFirst("\\.valid$", "");
            Held held = held(stream);
            monitor.claim(Goal.VALID_HOLDS, place, implies(premise, held.valid()));
            monitor.claim(Goal.DATA_HOLDS, place, implies(premise, held.data()));
            if (stream.ready().kind() == Signal.Kind.INPUT) {
                List<Net> ports = Stream.concat(Stream.of(stream.ready()), offer(stream))
                        .map(port -> top.net(port.name()))
                        .toList();
                monitor.claim(
                        Goal.VALID_IGNORES_READY,
                        place,
                        monitor.validIfReadyFlipped(ports)
                                .eq(monitor.flag(top, stream.valid().name())));
            }
        });
    }

    private Stream<Definition.Handshake> streams(Signal.Kind direction) {
        return top.definition().handshakes().stream()
                .filter(stream -> stream.valid().kind() == direction);
    }

    private Held held(Definition.Handshake stream) {
        Bool valid = monitor.flag(top, stream.valid().name());
        UInt offer =
                concat(offer(stream).map(port -> monitor.tap(top, port.name())).toList());
        UInt lastOffer = monitor.ghost(UInt.bits(offer.width()));
        UInt stalled = monitor.ghost(UInt.bits(1));
        monitor.next(lastOffer, offer);
        monitor.next(
                stalled,
                valid.and(monitor.flag(top, stream.ready().name()).not()).asUInt());
        return new Held(implies(stalled.any(), valid), implies(stalled.any().and(valid), offer.eq(lastOffer)));
    }

    private static Stream<Signal> offer(Definition.Handshake stream) {
        return Stream.concat(Stream.of(stream.valid()), stream.data().stream());
    }
}
