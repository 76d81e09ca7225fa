package weft.chip.nic;

import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.unpack;
import static weft.proof.Goal.CYCLES_TO_LEAVE;
import static weft.proof.Goal.CYCLES_TO_OFFER;
import static weft.proof.Terms.implies;

import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.UInt;
import weft.proof.BenchPlan;
import weft.proof.Count;
import weft.proof.Goal;
import weft.proof.Monitor;
import weft.proof.Part;
import weft.proof.PartRules;
import weft.proof.Queue;
import weft.proof.StreamRules;

/** The NIC's grants, as the host's port and the network's ports show them, and the handshake of its streams. */
final class NicRules {
    private final Monitor monitor;
    private final Nic nic;

    private final Queue<Formats.Answer> answers;
    private final Bool replying;
    private final Bool ready;
    private final Bool offered;
    private final Bool leaving;
    private final Count queuedGrants;

    private NicRules(Monitor monitor, Nic nic, Formats formats) {
        this.monitor = monitor;
        this.nic = nic;

        answers = new Queue<>(monitor, nic.answers);
        AxiStream<Injected> replies = nic.inject.get(Nic.REPLIES);
        replying = monitor.read(replies.valid());
        ready = monitor.read(replies.ready());
        UInt word = monitor.read(replies.beat().data());
        offered = replying.and(
                isGrant(unpack(formats.reply(), word.truncate(formats.reply().width()))));
        leaving = offered.and(ready);
        queuedGrants = answers.slots().stream()
                .map(slot -> Count.of(slot.live().and(isGrant(slot.entry().reply()))))
                .reduce(Count.of(0), Count::plus);
    }

    /** It leaves out the checks that only the NIC's peers can keep. */
    static BenchPlan bench(Nic nic, Formats formats) {
        Part top = Part.top(Circuit.elaborate(nic));
        return BenchPlan.of("nic", top, monitor -> new NicRules(monitor, nic, formats).watch(top))
                .withoutChecks(Reserver.Check.REPLY_WAS_ASKED_FOR, Reserver.Check.ONE_FOLLOWER);
    }

    private void watch(Part top) {
        PartRules.watchFifos(monitor, top.all());
        Bool posting = monitor.read(nic.host.post().valid())
                .and(monitor.read(nic.host.post().ready()));
        UInt buffers = awaitingGrants(posting, new Queue<>(monitor, nic.receiveQueue));
        monitor.claim(Goal.BUFFERS_POSTED, nic, implies(offered, buffers.any()));

        nic.unit.ifPresent(unit -> {
            Queue<Formats.Waiter> line = new Queue<>(monitor, unit.line);
            AxiStream<Ejected> requests = nic.eject.get(Nic.REQUESTS);
            Bool asking = monitor.read(requests.valid()).and(monitor.read(requests.ready()));
            Bool following =
                    answers.pushing().and(isGrant(answers.pushed().reply()).not());
            UInt senders = awaitingGrants(asking.and(following.not()), line);
            timing(senders.any().and(buffers.any()));
            SeatRules.watch(monitor, unit, line);
        });
        streams(top);
    }

    /**
     * Words pass through the NIC within a cycle, so its output streams hold only if its input streams do. A request also holds
     * only while no peer has sent a reply unasked. These are premises, not assumptions, so that no other property rests on them.
     */
    private void streams(Part top) {
        StreamRules streams = new StreamRules(monitor, top);
        Bool inStep = nic.reserver.map(this::repliesWereAskedFor).orElse(Bool.TRUE);
        streams.watchOutputs(streams.inputsHold().and(inStep));
        nic.gatekeeper.ifPresent(gatekeeper -> monitor.claim(
                Goal.STAGES,
                gatekeeper,
                monitor.read(nic.depacketizer.inPayload)
                        .eq(monitor.read(gatekeeper.inPayload).and(monitor.read(gatekeeper.passing)))));
    }

    /** As long as they were, the reserver leaves its first phase only while it has a message. */
    private Bool repliesWereAskedFor(Reserver reserver) {
        UInt misled = monitor.ghost(UInt.bits(1));
        monitor.next(
                misled,
                misled.or(monitor.fails(reserver, Reserver.Check.REPLY_WAS_ASKED_FOR)
                        .asUInt()));
        monitor.claim(
                Goal.STAGES,
                reserver,
                implies(
                        misled.eq(0)
                                .and(monitor.read(reserver.phase)
                                        .is(Reserver.Phase.ASK)
                                        .not()),
                        monitor.read(reserver.message.valid())));
        return misled.eq(0);
    }

    /** Counts what has come, less the grants that have left. All that is in a queue, or in a grant on its way out. */
    private UInt awaitingGrants(Bool coming, Queue<?> queue) {
        UInt ghost = monitor.ghost(UInt.upTo(queue.depth() + answers.depth() + 1));
        monitor.next(ghost, ghost.plus(coming).minus(leaving));
        monitor.claim(
                Goal.BUFFERS,
                queue.component(),
                Count.of(ghost).eq(queue.level().plus(queuedGrants)));
        return ghost;
    }

    /** A grant is due from the cycle after a sender and a buffer are both there. */
    private void timing(Bool due) {
        UInt unhindered = monitor.ghost(UInt.bits(CYCLES_TO_OFFER - 1));
        monitor.next(unhindered, due.and(replying.not()).asUInt());
        monitor.claim(Goal.GRANT_OFFERED, nic, implies(unhindered.any(), offered));

        UInt missed = monitor.ghost(UInt.upTo(CYCLES_TO_LEAVE));
        Bool waiting = due.and(leaving.not());
        monitor.next(missed, mux(waiting, missed.plus(ready), 0));
        monitor.claim(Goal.GRANT_LEAVES, nic, implies(waiting.and(ready), missed.lt(CYCLES_TO_LEAVE - 1)));

        // Before a grant that is not queued yet, there are the replies that are, or the cycle that it takes to queue
        // it.
        Count before = Count.mux(
                queuedGrants.any(),
                Count.of(offered.not()),
                Count.mux(answers.level().any(), answers.level(), Count.of(1)));
        monitor.claim(Goal.PROGRESS, nic, mux(due, Count.of(missed).plus(before).lt(CYCLES_TO_LEAVE), missed.eq(0)));
    }

    private static Bool isGrant(Formats.Reply reply) {
        return reply.kind().is(Formats.Kind.GRANT);
    }
}
