package weft.study;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import weft.routing.Routes;
import weft.topology.Grid;
import weft.topology.Topology;
import weft.traffic.Packet;

/** What arrived, by packet, by sender and by link. */
final class Tally {
    private static final int LINKS_SHOWN = 5;

    final Latencies latency = new Latencies();
    final Latencies networkLatency = new Latencies();
    final Latencies withinGroups = new Latencies();
    final Latencies betweenGroups = new Latencies();
    final Clearances clearances = new Clearances();

    private final Routes routes;
    private final int ports;
    private final int groups;
    private final long[] linkFlits;
    private final long[] senderFlits;
    private final long[] senderPackets;
    private final double[] senderLatency;
    private long hops;

    Tally(Routes routes) {
        int nodes = routes.topology().nodes();
        this.routes = routes;
        ports = routes.topology().ports();
        groups = routes.topology().grid().map(Grid::groups).orElse(0);
        linkFlits = new long[routes.topology().routers() * ports];
        senderFlits = new long[nodes];
        senderPackets = new long[nodes];
        senderLatency = new double[nodes];
    }

    /**
     * Counts a packet that has arrived. Where its route is determinate, links are counted along the software's, which tests
     * hold equal to the hardware's.
     *
     * @param batch its batch if its latency is measured, or else negative
     * @param carried whether it counts towards the loads
     */
    void add(Packet packet, long cycle, int batch, boolean carried) {
        int flits = carried ? packet.flits : 0;
        int hop = batch >= 0 ? 1 : 0;
        int onLinks = routes.routing().isDeterminate() ? flits : 0;
        routes.routing().walk(packet.source, packet.destination, packet.choice, (node, port, vcClass, next) -> {
            linkFlits[node * ports + port] += onLinks;
            hops += hop;
        });
        senderFlits[packet.source] += flits;
        if (batch >= 0) {
            latency.add(batch, cycle - packet.created);
            networkLatency.add(batch, cycle - packet.injected());
            if (groups > 0) {
                (packet.source % groups == packet.destination % groups ? withinGroups : betweenGroups)
                        .add(batch, cycle - packet.created);
            }
            senderPackets[packet.source]++;
            senderLatency[packet.source] += cycle - packet.created;
        }
    }

    /** Counts a flit that was seen to leave a switch, unless it went to a node. */
    void seen(int chip, int port) {
        linkFlits[chip * ports + port] += routes.topology().neighbour(chip, port) == Topology.NONE ? 0 : 1;
    }

    void widen() {
        latency.widen();
        networkLatency.widen();
        withinGroups.widen();
        betweenGroups.widen();
        clearances.widen();
    }

    long linkFlits(int node, int port) {
        return linkFlits[node * ports + port];
    }

    Optional<Double> meanHops() {
        return latency.count() == 0 ? Optional.empty() : Optional.of((double) hops / latency.count());
    }

    /** The sender whose packets took longest; or in saturation, where latency has no limit, the one that got least through. */
    Optional<Measurement.NodeService> worstServed(int[] senders, boolean saturated, long cycles) {
        if (!saturated && latency.count() == 0) {
            return Optional.empty();
        }
        Comparator<Integer> worse = saturated
                ? Comparator.comparingLong(node -> -senderFlits[node])
                : Comparator.comparingDouble(node -> senderLatency[node] / Math.max(1, senderPackets[node]));
        return Arrays.stream(senders)
                .boxed()
                .max(worse)
                .map(node -> new Measurement.NodeService(
                        node,
                        (double) senderFlits[node] / cycles,
                        senderPackets[node] == 0 ? null : senderLatency[node] / senderPackets[node]));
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
