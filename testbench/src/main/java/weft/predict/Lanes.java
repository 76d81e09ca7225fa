package weft.predict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.chip.router.RouterParams;

/**
 * Decides which messages share a queue at each link. The channels of a class are usually one queue, since the packets of a message
 * that is held up spread over them all. But a packet that is longer than the n buffers on its route, ⌈F / B⌉ > n, cannot leave
 * its sender while its head waits, so its message has no second packet to take a second channel.
 *
 * <p>While a class of C channels has m ≤ C messages, all of that kind, none of them waits for a channel. Each then has a lane: a
 * queue of its own, with 1 / m of the class's credits.
 */
final class Lanes {
    /**
     * A message's place at one link.
     *
     * @param pool the number of its queue, which for a lane lies above all channels' numbers
     * @param capacity the flits a cycle that the queue could carry if all its packets were this message's
     */
    record Seat(int pool, double capacity) {}

    private record ChannelClass(int link, int firstChannel) {}

    /** The messages that use one class of one link. */
    private static final class Users {
        final Set<Flow> flows = new LinkedHashSet<>();

        /** The message in each lane, while there are lanes. */
        final List<@Nullable Flow> lanes;

        /** How many of the messages can spread over several channels. */
        int spreading;

        Users(int channels) {
            lanes = new ArrayList<>(Collections.nCopies(channels, null));
        }

        boolean apart() {
            return spreading == 0 && flows.size() <= lanes.size();
        }

        /** A message keeps the lane that it has. */
        void assignLanes() {
            lanes.replaceAll(flow -> apart() && flows.contains(flow) ? flow : null);
            if (apart()) {
                flows.stream()
                        .filter(flow -> !lanes.contains(flow))
                        .forEach(flow -> lanes.set(lanes.indexOf(null), flow));
            }
        }
    }

    private final Map<ChannelClass, Users> users = new HashMap<>();
    private final int buffersAPacket;

    Lanes(Credits credits) {
        buffersAPacket = (credits.packetFlits() - 1) / credits.bufferFlits() + 1;
    }

    /** Returns the other messages whose seats may have changed. */
    Set<Flow> enter(Flow flow) {
        return update(flow, true);
    }

    /** Returns the other messages whose seats may have changed. */
    Set<Flow> leave(Flow flow) {
        return update(flow, false);
    }

    /** The shortest route over a link has two buffers. */
    private boolean possible() {
        return buffersAPacket > 2;
    }

    private boolean possibleAt(Wiring.Step step) {
        return possible() && step.channels() > 1;
    }

    private Set<Flow> update(Flow flow, boolean enters) {
        if (!possible()) {
            return Set.of();
        }
        List<Wiring.Step> steps = flow.route.steps();
        int spreads = buffersAPacket > steps.size() - 1 ? 0 : 1;
        Set<Flow> moved = new LinkedHashSet<>();
        for (Wiring.Step step : steps.subList(1, steps.size())) {
            if (possibleAt(step)) {
                Users those = users.computeIfAbsent(
                        new ChannelClass(step.link(), step.pool()), key -> new Users(step.channels()));
                boolean wereApart = those.apart();
                if (enters) {
                    those.flows.add(flow);
                    those.spreading += spreads;
                } else {
                    those.flows.remove(flow);
                    those.spreading -= spreads;
                }
                if (wereApart || those.apart()) {
                    those.assignLanes();
                    moved.addAll(those.flows);
                }
            }
        }
        moved.remove(flow);
        return moved;
    }

    /** The seat of a message that has entered, at a place of its route after the injection. */
    Seat seat(Flow flow, int place) {
        Wiring.Step step = flow.route.steps().get(place);
        Pipe pipe = flow.route.pipe();
        if (possibleAt(step)) {
            Users those = requireNonNull(users.get(new ChannelClass(step.link(), step.pool())));
            if (those.apart()) {
                return new Seat(
                        RouterParams.MAX_CHANNELS + step.pool() + those.lanes.indexOf(flow),
                        Math.min(pipe.capacity(place), pipe.creditRate(place) / those.flows.size()));
            }
        }
        return new Seat(step.pool(), pipe.capacity(place));
    }
}
