package weft.predict;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The baseline: a message that shares its busiest link with n - 1 others, at that moment, gets one nth of its bandwidth. */
final class LinkCounting implements Sharing {
    /** A flow, its links after the injection, and its last share of the tightest of them. */
    private static final class User {
        final Flow flow;
        final int[] links;
        double share;

        User(Flow flow) {
            this.flow = flow;
            links = flow.route.steps().stream()
                    .skip(1)
                    .mapToInt(Wiring.Step::link)
                    .toArray();
        }
    }

    private final int[] counts;

    /** Each link's count when its users last heard of it. In a crowd of hundreds, one more or less is no news. */
    private final int[] heard;

    private final Set<Integer> changed = new LinkedHashSet<>();
    private final Map<Integer, Set<User>> byLink = new HashMap<>();
    private final Map<Flow, User> users = new HashMap<>();
    private final Set<User> stale = new LinkedHashSet<>();

    LinkCounting(Wiring wiring) {
        counts = new int[wiring.links()];
        heard = new int[wiring.links()];
    }

    @Override
    public void add(Flow flow) {
        User added = new User(flow);
        users.put(flow, added);
        stale.add(added);
        for (int link : added.links) {
            byLink.computeIfAbsent(link, key -> new LinkedHashSet<>()).add(added);
            counts[link]++;
            changed.add(link);
        }
    }

    @Override
    public void remove(Flow flow) {
        User removed = requireNonNull(users.remove(flow));
        for (int link : removed.links) {
            requireNonNull(byLink.get(link)).remove(removed);
            counts[link]--;
            changed.add(link);
        }
        stale.remove(removed);
    }

    @Override
    public void settle(double now, Rates rates) {
        for (int link : changed) {
            if (Agenda.differ(counts[link], heard[link])) {
                heard[link] = counts[link];
                stale.addAll(requireNonNull(byLink.get(link)));
            }
        }
        changed.clear();
        for (User user : stale) {
            Pipe pipe = user.flow.route.pipe();
            int tightest = user.links[0];
            double least = Double.POSITIVE_INFINITY;
            for (int hop = 0; hop < user.links.length; hop++) {
                double share = pipe.bandwidth(hop + 1) / counts[user.links[hop]];
                if (share < least) {
                    least = share;
                    tightest = user.links[hop];
                }
            }
            if (user.share != least) {
                user.share = least;
                rates.set(user.flow, Math.min(pipe.pace(), least), tightest);
            }
        }
        stale.clear();
    }
}
