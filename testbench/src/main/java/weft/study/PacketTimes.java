package weft.study;

import java.util.List;
import java.util.Optional;
import weft.topology.Grid;
import weft.topology.Topology;
import weft.traffic.Packet;

/** The latencies and hops of some packets, in all and by sender. */
final class PacketTimes {
    final Latencies latency = new Latencies();
    final Latencies networkLatency = new Latencies();
    final Latencies withinGroups = new Latencies();
    final Latencies betweenGroups = new Latencies();

    private final int groups;
    private final long[] senderPackets;
    private final double[] senderLatency;
    private long hops;

    PacketTimes(Topology topology) {
        groups = topology.grid().map(Grid::groups).orElse(0);
        senderPackets = new long[topology.nodes()];
        senderLatency = new double[topology.nodes()];
    }

    /** Counts a packet that has arrived in a cycle, after some hops. */
    void add(Packet packet, long cycle, int packetHops, int batch) {
        latency.add(batch, cycle - packet.created);
        networkLatency.add(batch, cycle - packet.injected());
        if (groups > 0) {
            (packet.source % groups == packet.destination % groups ? withinGroups : betweenGroups)
                    .add(batch, cycle - packet.created);
        }
        senderPackets[packet.source]++;
        senderLatency[packet.source] += cycle - packet.created;
        hops += packetHops;
    }

    void widen() {
        List.of(latency, networkLatency, withinGroups, betweenGroups).forEach(Latencies::widen);
    }

    long count() {
        return latency.count();
    }

    Optional<Double> meanHops() {
        return count() == 0 ? Optional.empty() : Optional.of((double) hops / count());
    }

    Optional<Double> meanLatency(int sender) {
        return senderPackets[sender] == 0
                ? Optional.empty()
                : Optional.of(senderLatency[sender] / senderPackets[sender]);
    }
}
