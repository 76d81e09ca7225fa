package weft.predict;

import java.util.ArrayList;
import java.util.List;
import weft.chip.router.RouterParams;
import weft.netlist.Numbers;
import weft.routing.ChannelPlan;
import weft.routing.Paths;
import weft.routing.Routes;
import weft.topology.Topology;
import weft.traffic.Message;

/** What the routes and the router's parameters say about a message that is alone in the network. */
final class Wiring {
    /** The cycles of a hop, besides its link's. A credit's round trip has one more, and the link's twice. */
    private static final int ROUTER_CYCLES = 2;

    /** From a flit's injection to its ejection at the same node. */
    static final int NODE_CYCLES = 4;

    private static final int INJECTION_ROUND_TRIP = 4;

    /**
     * One link of a route.
     *
     * @param input the port by which it enters the next router
     * @param pool the lowest of the channels that the message may use
     * @param capacity the flits a cycle that those channels' credits let through
     */
    record Step(int link, int input, int pool, double capacity) {}

    /**
     * A message's way.
     *
     * @param steps from the injection to the ejection
     * @param latency of a flit that never waits
     * @param pace the flits a cycle that the message reaches alone
     * @param room the flits that the buffers on its way hold
     * @param burst the flits that it can send before it first waits for a credit
     */
    record Route(List<Step> steps, int latency, double pace, int burst, long room) {
        /** From the first flit's leaving to the last's, both included. */
        double cyclesAlone(long flits) {
            long paced = (flits - 1) / burst * burst;
            return paced / pace + (flits - paced);
        }
    }

    private final RouterParams router;
    private final Routes routes;
    private final Topology topology;
    private final ChannelPlan plan;
    private final int packetFlits;
    private final int ejection;
    private final int injection;

    Wiring(RouterParams router, Routes routes, int packetFlits) {
        this.router = router;
        this.routes = routes;
        this.packetFlits = packetFlits;
        topology = routes.topology();
        plan = router.plan();
        ejection = topology.ports();
        injection = ejection + 1;
    }

    int nodes() {
        return topology.nodes();
    }

    /** How many of a node's messages can wait in the network while it sends another: each takes a channel of its injection. */
    int mostParked() {
        return router.ordered() ? 0 : plan.vcs() - 1;
    }

    /** Links have the numbers below this. */
    int links() {
        return link(topology.nodes(), 0);
    }

    int injectionOf(int node) {
        return link(node, injection);
    }

    private int link(int node, int port) {
        return node * (injection + 1) + port;
    }

    Route route(int source, int destination) {
        Walk walk = new Walk(source);
        walk.add(injectionOf(source), ejection, 0, plan.vcs(), INJECTION_ROUND_TRIP);
        routes.routing().walk(source, destination, routes.choice(source, destination), walk);
        walk.steps.add(new Step(link(destination, ejection), ejection, 0, 1));
        return new Route(walk.steps, walk.latency, walk.pace, walk.burst, walk.room);
    }

    private final class Walk implements Paths.Hops {
        final List<Step> steps = new ArrayList<>();
        final int source;
        int latency = NODE_CYCLES;
        double pace = 1;
        int burst = 1;
        long room;

        Walk(int source) {
            this.source = source;
        }

        @Override
        public void hop(int node, int port, int vcClass, int next) {
            int channels = plan.count(vcClass);
            int fixed = router.ordered() ? source % (1 << Numbers.bitsBelow(channels)) % channels : 0;
            int linkLatency = router.linkLatency(port);
            add(
                    link(node, port),
                    topology.backPort(node, port),
                    plan.first(vcClass) + fixed,
                    channels,
                    ROUTER_CYCLES + 1 + 2 * linkLatency);
            latency += ROUTER_CYCLES + linkLatency;
        }

        /** A channel passes one buffer of flits in each round trip of a credit; with cut-through, whole packets of it. */
        void add(int link, int input, int pool, int channelsOfClass, int roundTrip) {
            int channels = router.ordered() ? 1 : channelsOfClass;
            int claim = router.claimFlits();
            int window = router.bufferFlits() / claim * claim;
            int lastAwaited = claim - 1 - router.bufferFlits() % claim;
            double capacity = Math.min(1, (double) channels * window / (roundTrip + lastAwaited));
            steps.add(new Step(link, input, pool, capacity));
            room += (long) channels * window;
            slowTo(capacity, channels * window);

            // A packet that is longer than the buffer waits for credits, and the sender's next packet waits for it.
            int waits = (packetFlits - 1) / window;
            slowTo(packetFlits / (packetFlits + (double) waits * Math.max(0, roundTrip - window)), window);
        }

        private void slowTo(double flitsPerCycle, int flitsAtOnce) {
            if (flitsPerCycle < pace) {
                pace = flitsPerCycle;
                burst = flitsAtOnce;
            }
        }
    }

    long flits(Message message) {
        return message.flits(router.flitBits());
    }

    Bottleneck describe(int link) {
        int node = link / (injection + 1);
        int port = link % (injection + 1);
        return port < ejection
                ? new Bottleneck(Bottleneck.Kind.LINK, node, topology.neighbour(node, port))
                : new Bottleneck(port == injection ? Bottleneck.Kind.INJECTION : Bottleneck.Kind.EJECTION, node, node);
    }
}
