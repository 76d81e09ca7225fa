package weft.formal;

import static weft.formal.Terms.implies;
import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.UInt;

/** The NIC's grants, as the host's port and the network's ports show them, and the handshake of its streams. */
final class NicRules {
    /** After the cycle in which the later of a request and a buffer is taken. */
    static final int CYCLES_TO_OFFER = 2;

    /** Likewise, but only cycles in which the reply port is ready count. */
    static final int CYCLES_TO_LEAVE = 3;

    /** The message of a check that only the NIC's peers can keep. */
    static final String UNASKED_REPLY = "a reply came that was not asked for";

    private final Monitor monitor;
    private final Part nic;
    private final Queue answers;
    private final Bool ready;
    private final Bool offered;
    private final Bool leaving;
    private final Count queuedGrants;

    NicRules(Monitor monitor, Part nic) {
        this.monitor = monitor;
        this.nic = nic;
        answers = new Queue(monitor, nic.child("answers"));
        ready = monitor.flag(nic, "inject_2_tready");
        offered = monitor.flag(nic, "inject_2_tvalid").and(isGrant(monitor.tap(nic, "inject_2_tdata")));
        leaving = offered.and(ready);
        queuedGrants = answers.slots().stream()
                .map(slot -> Count.of(slot.live().and(isGrant(slot.entry()))))
                .reduce(Count.of(0), Count::plus);
    }

    void watch() {
        PartRules.watchFifos(monitor, nic);
        Bool posting = monitor.flag(nic, "host_post_valid_i").and(monitor.flag(nic, "host_post_ready_o"));
        UInt buffers = awaitingGrants(posting, new Queue(monitor, nic.child("receive_queue")));
        monitor.claim(Goal.BUFFERS_POSTED, nic, implies(offered, buffers.any()));

        nic.find("unit").ifPresent(unit -> {
            Queue line = new Queue(monitor, unit.child("line"));
            Bool asking = monitor.flag(nic, "eject_1_tvalid").and(monitor.flag(nic, "eject_1_tready"));
            Bool following = answers.pushing().and(isGrant(answers.pushed()).not());
            UInt senders = awaitingGrants(asking.and(following.not()), line);
            timing(senders.any().and(buffers.any()));
            SeatRules.watch(monitor, unit, line);
        });
        streams();
    }

    /**
     * Words pass through the NIC within a cycle, so its output streams hold only if its input streams do. A request also holds
     * only while no peer has sent a reply unasked. These are premises, not assumptions, so that no other property rests on them.
     */
    private void streams() {
        StreamRules streams = new StreamRules(monitor, nic);
        Bool inStep = nic.find("reserver").map(this::repliesWereAskedFor).orElse(Bool.TRUE);
        streams.watchOutputs(streams.inputsHold().and(inStep));
        nic.find("gatekeeper")
                .ifPresent(gatekeeper -> monitor.claim(
                        Goal.STAGES,
                        gatekeeper,
                        monitor.flag(nic.child("depacketizer"), "in_payload_q")
                                .eq(monitor.flag(gatekeeper, "in_payload_q")
                                        .and(monitor.flag(gatekeeper, "passing_q")))));
    }

    /** As long as they were, the reserver leaves its first phase only while it has a message. */
    private Bool repliesWereAskedFor(Part reserver) {
        UInt misled = monitor.ghost(UInt.bits(1));
        monitor.next(misled, misled.or(monitor.fails(reserver, UNASKED_REPLY).asUInt()));
        monitor.claim(
                Goal.STAGES,
                reserver,
                implies(
                        misled.eq(0).and(monitor.tap(reserver, "phase_q").any()),
                        monitor.flag(reserver, "message_valid_i")));
        return misled.eq(0);
    }

    /** Counts what has come, less the grants that have left. All that is in a queue, or in a grant on its way out. */
    private UInt awaitingGrants(Bool coming, Queue queue) {
        UInt ghost = monitor.ghost(UInt.upTo(queue.depth() + answers.depth() + 1));
        monitor.next(ghost, ghost.plus(coming).minus(leaving));
        monitor.claim(
                Goal.BUFFERS, queue.part(), Count.of(ghost).eq(queue.level().plus(queuedGrants)));
        return ghost;
    }

    /** A grant is due from the cycle after a sender and a buffer are both there. */
    private void timing(Bool due) {
        UInt unhindered = monitor.ghost(UInt.bits(CYCLES_TO_OFFER - 1));
        monitor.next(
                unhindered, due.and(monitor.flag(nic, "inject_2_tvalid").not()).asUInt());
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

    /** Of a word whose low bits are a reply. A reply's top field is its kind, and the first kind is a grant. */
    private Bool isGrant(UInt word) {
        int replyBits = monitor.packed(answers.part(), "deq_data_reply_.*_o").width();
        int kindBits = answers.part().net("deq_data_reply_kind_o").width();
        return word.slice(replyBits - 1, replyBits - kindBits).eq(0);
    }
}
