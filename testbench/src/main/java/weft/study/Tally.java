package weft.study;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import weft.routing.Routes;
import weft.topology.Topology;
import weft.traffic.Packet;

/** What arrived, by packet, by sender and by link. */
final class Tally {
    /** The batch of a cycle that is not in the window. */
    static final int OUTSIDE = -1;

    private static final int LINKS_SHOWN = 5;

    /** The packets that were created in the window. */
    final PacketTimes measured;

    /** The packets that arrived in the window. In saturation, those that were created in it are mostly still queued. */
    final PacketTimes carried;

    final Clearances clearances = new Clearances();

    private final Routes routes;
    private final int ports;
    private final long[] linkFlits;
    private final long[] senderFlits;
    private int hops;

    Tally(Routes routes) {
        this.routes = routes;
        ports = routes.topology().ports();
        measured = new PacketTimes(routes.topology());
        carried = new PacketTimes(routes.topology());
        linkFlits = new long[routes.topology().routers() * ports];
        senderFlits = new long[routes.topology().nodes()];
    }

    /**
     * Counts a packet that has arrived. Where its route is determinate, links are counted along the software's, which tests
     * hold equal to the hardware's.
     *
     * @param createdIn the batch in which it was created, or {@link #OUTSIDE}
     * @param arrivedIn the batch in which it arrived, or {@link #OUTSIDE} if it does not count towards the loads
     */
    void add(Packet packet, long cycle, int createdIn, int arrivedIn) {
        int flits = arrivedIn == OUTSIDE ? 0 : packet.flits;
        int onLinks = routes.routing().isDeterminate() ? flits : 0;
        hops = 0;
        routes.routing().walk(packet.source, packet.destination, packet.choice, (node, port, vcClass, next) -> {
            linkFlits[node * ports + port] += onLinks;
            hops++;
        });
        senderFlits[packet.source] += flits;
        if (createdIn != OUTSIDE) {
            measured.add(packet, cycle, hops, createdIn);
        }
        if (arrivedIn != OUTSIDE) {
            carried.add(packet, cycle, hops, arrivedIn);
        }
    }

    /** Counts a flit that was seen to leave a switch, unless it went to a node. */
    void seen(int chip, int port) {
        linkFlits[chip * ports + port] += routes.topology().neighbour(chip, port) == Topology.NONE ? 0 : 1;
    }

    void widen() {
        measured.widen();
        carried.widen();
        clearances.widen();
    }

    long linkFlits(int node, int port) {
        return linkFlits[node * ports + port];
    }

    /** The packets that stand for a run. */
    PacketTimes times(boolean saturated) {
        return saturated ? carried : measured;
    }

    /** The sender whose packets took longest; or in saturation, where latency has no limit, the one that got least through. */
    Optional<Measurement.NodeService> worstServed(int[] senders, boolean saturated, long cycles) {
        PacketTimes times = times(saturated);
        if (!saturated && times.count() == 0) {
            return Optional.empty();
        }
        Comparator<Integer> worse = saturated
                ? Comparator.comparingLong(node -> -senderFlits[node])
                : Comparator.comparingDouble(node -> times.meanLatency(node).orElse(0.0));
        return Arrays.stream(senders)
                .boxed()
                .max(worse)
                .map(node -> new Measurement.NodeService(
                        node,
                        (double) senderFlits[node] / cycles,
                        times.meanLatency(node).orElse(null)));
    }

    List<Measurement.LinkLoad> busiestLinks(long cycles) {
        Topology topology = routes.topology();
        long least = Math.max(
                1,
                Arrays.stream(linkFlits)
                        .sorted()
                        .skip(Math.max(0, linkFlits.length - LINKS_SHOWN))
                        .findFirst()
                        .orElse(0));
        return IntStream.range(0, linkFlits.length)
                .filter(link -> linkFlits[link] >= least)
                .boxed()
                .sorted(Comparator.comparingLong(link -> -linkFlits[link]))
                .limit(LINKS_SHOWN)
                .map(link -> new Measurement.LinkLoad(
                        link / ports,
                        topology.neighbour(link / ports, link % ports),
                        topology.portName(link % ports),
                        (double) linkFlits[link] / cycles))
                .toList();
    }
}
