package weft.traffic;

import org.jspecify.annotations.Nullable;

/** One packet, from its creation to its arrival. */
public final class Packet {
    public final int source;
    public final int destination;
    public final int network;

    /** The path, among those that the routing offers. */
    public final int choice;

    public final int flits;

    /** The first cycle in which it may be sent. */
    public final long created;

    /** The workload's own number for it, such as its message. */
    public final int tag;

    long injected;
    long serial;
    long digest;

    /** The next packet in flight from the same source. */
    @Nullable
    Packet later;

    public Packet(int source, int destination, int network, int choice, int flits, long created, int tag) {
        this.source = source;
        this.destination = destination;
        this.network = network;
        this.choice = choice;
        this.flits = flits;
        this.created = created;
        this.tag = tag;
    }

    /** The cycle in which the network took its first flit. */
    public long injected() {
        return injected;
    }

    @Override
    public String toString() {
        return "the packet from node " + source + " to node " + destination + " sent in cycle " + injected;
    }
}
