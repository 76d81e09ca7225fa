package weft.formal;

import static weft.formal.Terms.all;
import static weft.formal.Terms.atMostOne;
import static weft.formal.Terms.implies;
import static weft.formal.Terms.isWithin;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.selectOneHot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import weft.hdl.Bool;
import weft.hdl.UInt;
import weft.parts.BlockFifo;
import weft.parts.Fifo;
import weft.parts.FixedPriorityArbiter;
import weft.parts.LeastRecentArbiter;
import weft.parts.RoundRobinArbiter;

/** What holds of the FIFOs and arbiters of {@code weft.parts}, in whatever circuit they are. */
final class PartRules {

    private PartRules() {}

    static void watchFifos(Monitor monitor, Part top) {
        top.all()
                .filter(part -> part.is(Fifo.class) || part.is(BlockFifo.class))
                .forEach(fifo -> new Queue(monitor, fifo).watch());
    }

    static Stream<Part> arbitersIn(Part top) {
        return top.all().filter(PartRules::isArbiter);
    }

    static boolean isArbiter(Part part) {
        return Stream.of(FixedPriorityArbiter.class, RoundRobinArbiter.class, LeastRecentArbiter.class)
                .anyMatch(part::is);
    }

    static void watchArbiter(Monitor monitor, Part arbiter) {
        exclusive(monitor, arbiter);
        monitor.claim(
                Goal.GRANTS_EAGER,
                arbiter,
                implies(
                        monitor.tap(arbiter, "request_i").any(),
                        monitor.tap(arbiter, "grant_o").any()));
        if (!arbiter.is(FixedPriorityArbiter.class)) {
            fair(
                    monitor,
                    arbiter,
                    arbiter.is(RoundRobinArbiter.class) ? rotation(monitor, arbiter) : recency(monitor, arbiter));
        }
    }

    /** Of any part with the ports {@code request} and {@code grant}. */
    static void exclusive(Monitor monitor, Part part) {
        UInt grant = monitor.tap(part, "grant_o");
        monitor.claim(
                Goal.GRANTS_EXCLUSIVE, part, atMostOne(grant).and(isWithin(grant, monitor.tap(part, "request_i"))));
    }

    /** While one requester keeps asking, nobody else is served twice. For each, the list has those that it would beat. */
    private static void fair(Monitor monitor, Part arbiter, List<UInt> beats) {
        UInt request = monitor.tap(arbiter, "request_i");
        UInt winner = mux(monitor.flag(arbiter, "accept_i"), monitor.tap(arbiter, "grant_o"), 0);
        int requesters = request.width();
        List<Bool> patient = new ArrayList<>();
        List<Bool> ranked = new ArrayList<>();
        for (int one : range(requesters)) {
            UInt passedBy = monitor.ghost(UInt.bits(requesters));
            Bool waiting = request.bit(one).and(winner.bit(one).not());
            monitor.next(passedBy, mux(waiting, passedBy.or(winner), 0));
            patient.add(implies(waiting, passedBy.and(winner).eq(0)));
            ranked.add(isWithin(passedBy, beats.get(one)));
        }
        monitor.claim(Goal.BOUNDED_WAIT, arbiter, all(patient.stream()));
        monitor.claim(Goal.PRIORITIES, arbiter, all(ranked.stream()));
    }

    private static List<UInt> rotation(Monitor monitor, Part arbiter) {
        UInt favoured = monitor.tap(arbiter, "favoured_q");
        monitor.claim(Goal.PRIORITIES, arbiter, isWithin(favoured.shiftLeft(1), favoured));
        return listOf(favoured.width(), one -> {
            UInt above = UInt.bits(favoured.width()).zero().not().shiftLeft(one + 1);
            return mux(
                    favoured.bit(one), favoured.not().or(above), favoured.not().and(above));
        });
    }

    private static List<UInt> recency(Monitor monitor, Part arbiter) {
        List<UInt> rows = arbiter.signals("precedes_\\d+_q").stream()
                .map(row -> monitor.tap(arbiter, row))
                .toList();
        int requesters = rows.size() + 1;
        List<UInt> beats = listOf(
                requesters,
                one -> UInt.fromBits(listOf(
                        requesters,
                        other -> one == other
                                ? Bool.FALSE
                                : one > other
                                        ? rows.get(one - 1).bit(other)
                                        : rows.get(other - 1).bit(one).not())));
        monitor.claim(
                Goal.PRIORITIES,
                arbiter,
                all(beats.stream().map(beaten -> isWithin(selectOneHot(beaten, beats), beaten))));
        return beats;
    }
}
