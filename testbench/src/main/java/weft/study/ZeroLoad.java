package weft.study;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.drive.Driver;
import weft.routing.Routes;
import weft.setup.NetworkDesign;
import weft.traffic.Packet;
import weft.traffic.SyntheticTraffic;
import weft.traffic.Workload;

/**
 * Measures a pattern's latency at no load, by sending its packets one at a time through the idle network. A pattern with few
 * pairs sends one packet for each, which is exact. Otherwise the pairs are a sample.
 */
final class ZeroLoad implements Workload {
    private static final int MOST_PAIRS = 20_000;
    private static final int LEAST_PAIRS = 16;
    private static final int MOST_FLITS = 1_000_000;

    /** The cycles from one packet to the next. The idle network leaps over them. */
    private static final long GAP = 1L << 40;

    private final SyntheticTraffic traffic;
    private final Map<Integer, Queue<Packet>> queues = new HashMap<>();

    /** For each packet, in order of creation, its pair's share of the traffic. */
    private final List<Double> shares = new ArrayList<>();

    private double latency;

    private ZeroLoad(SyntheticTraffic traffic) {
        this.traffic = traffic;
    }

    static double latency(NetworkDesign design, long seed, Function<Workload, Driver> drivers) {
        ZeroLoad packets = new ZeroLoad(design.senders().syntheticTraffic(seed));
        packets.choosePairs(design.routes(), seed);
        Driver driver = drivers.apply(packets);
        while (!driver.isDone()) {
            driver.stepOrLeap(Long.MAX_VALUE);
        }
        // The shares are rounded, so the sum is not exact.
        return Math.round(packets.latency * 1e6) / 1e6;
    }

    private void choosePairs(Routes routes, long seed) {
        int[] senders = traffic.senders();
        long affordable = MOST_FLITS * (long) traffic.burst() / traffic.burstFlits();
        long most = Math.max(LEAST_PAIRS, Math.min(MOST_PAIRS, affordable));
        if (traffic.pairs() > most) {
            new SplittableRandom(seed)
                    .ints(most, 0, senders.length)
                    .forEach(pick -> add(traffic.draw(senders[pick], 0, nextCreation()), 1.0 / most));
            return;
        }
        for (int source : senders) {
            int[] reachable = Arrays.stream(traffic.destinations(source))
                    .filter(node -> routes.choice(source, node) != Routes.NONE)
                    .toArray();
            for (int node : reachable) {
                add(
                        traffic.packet(source, node, 0, routes.choice(source, node), nextCreation()),
                        1.0 / senders.length / reachable.length);
            }
        }
    }

    private long nextCreation() {
        return (shares.size() + 1) * GAP;
    }

    private void add(Packet packet, double share) {
        shares.add(share);
        queues.computeIfAbsent(packet.source, key -> new ArrayDeque<>()).add(packet);
    }

    @Override
    public @Nullable Packet next(int node, int network) {
        Queue<Packet> queue = queues.get(node);
        return queue == null || network > 0 ? null : queue.poll();
    }

    @Override
    public void arrived(Packet packet, long cycle) {
        latency += shares.get((int) (packet.created / GAP) - 1) * (double) (cycle - packet.created);
    }
}
