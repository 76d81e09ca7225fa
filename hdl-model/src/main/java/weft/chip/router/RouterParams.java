package weft.chip.router;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import org.apiguardian.api.API;
import weft.chip.CreditLink;
import weft.chip.Ejected;
import weft.chip.Flit;
import weft.chip.Injected;
import weft.chip.pipeline.Timing;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.netlist.Added;
import weft.parts.Ram;
import weft.routing.ChannelPlan;
import weft.routing.DeadlockProof;
import weft.routing.DetourRouting;
import weft.routing.DimensionOrder;
import weft.routing.HopRouting;
import weft.routing.IbtRouting;
import weft.routing.MetacubeRouting;
import weft.routing.RouteTables;
import weft.routing.Ways;
import weft.spi.RouteLogic;
import weft.topology.BypassScheme;
import weft.topology.Faults;
import weft.topology.Grid;
import weft.topology.Ibt;
import weft.topology.ListedGraph;
import weft.topology.Metacube;

/**
 * What a router is built for. Start from a topology, as in {@code RouterParams.torus(8, 8).withVcs(2)}: the routing and
 * the canonical constructor are internal.
 *
 * @param vcs the virtual channels of each virtual network
 * @param bufferFlits the buffer of each virtual channel
 * @param flitBits the payload of a flit
 * @param claimFlits the room that a packet needs in a channel before it enters: 1 for wormhole switching, and a whole
 *     packet for virtual cut-through
 * @param ordered whether packets of one source, destination, path and virtual network stay in order
 * @param linkLatency the registers on a link, each way
 * @param bypassLatency the same for the bypass links of an iBT
 * @param pipeline whether the router is built for few cycles or for a high clock
 * @param steering whether packets keep to the routing's own paths
 * @param injectors the sets of streams between a node and its router; a packet leaves by the set of the number that it entered by
 */
public record RouterParams(
        @API(status = API.Status.INTERNAL) HopRouting routing,
        int vcs,
        int virtualNetworks,
        int bufferFlits,
        int flitBits,
        @API(status = API.Status.INTERNAL) int claimFlits,
        boolean ordered,
        Arbitration arbitration,
        int linkLatency,
        int bypassLatency,
        Ram ram,
        @Added(was = "SHORT") Pipeline pipeline,
        @Added(was = "PLAIN") Steering steering,
        @Added(was = "1") int injectors) {

    /** The most virtual channels on a link, over all virtual networks. */
    public static final int MAX_CHANNELS = 32;

    public static final int MAX_BUFFER_FLITS = 4096;
    public static final int MAX_FLIT_BITS = 4096;
    public static final int MAX_LINK_LATENCY = 256;
    public static final int MAX_INJECTORS = 8;

    /** How an output chooses among the inputs that want it. */
    public enum Arbitration {
        /** In turn, a packet at a time. Nobody starves. */
        ROUND_ROBIN,
        /** The lowest-numbered port first, and the node's own packets last. */
        FIXED_PRIORITY,
        /** The packet that has waited longest in the network. Under overload, far senders then get a share near that of others. */
        OLDEST
    }

    /** How packets may stray from the paths of the topology's routing, or of yours. */
    public enum Steering {
        /** They do not. */
        PLAIN,
        /** They take any shortest hop, by free credits, and the routing is their escape. A routing's own candidates replace those hops. */
        ADAPTIVE,
        /** Each goes by a random router. */
        VALIANT,
        /** Each goes by a random router if its source's queues make that seem quicker. */
        UGAL
    }

    /** How a router spreads its work over cycles. */
    public enum Pipeline {
        /** The fewest cycles: all of allocation shares one. */
        SHORT,
        /** The highest clock: allocation takes two cycles, and the node's streams pass through registers. */
        FAST
    }

    @API(status = API.Status.INTERNAL)
    public RouterParams {
        require("vcs", vcs, MAX_CHANNELS);
        require("virtualNetworks", virtualNetworks, MAX_CHANNELS / vcs);
        require("bufferFlits", bufferFlits, MAX_BUFFER_FLITS);
        require("flitBits", flitBits, MAX_FLIT_BITS);
        require("the flits of a cut-through packet", claimFlits, bufferFlits);
        require("linkLatency", linkLatency, MAX_LINK_LATENCY);
        require("bypassLatency", bypassLatency, MAX_LINK_LATENCY);
        require("injectors", injectors, MAX_INJECTORS);
        ListedGraph.requireRadix(routing.topology().ports() + routing.topology().seats() * injectors);
        routing = steered(routing, steering, vcs);
        if (vcs < routing.leastVcs()) {
            throw new IllegalArgumentException("vcs must be at least " + routing.leastVcs()
                    + ", one for each class of this routing, but is " + vcs);
        }
        if (ordered && !routing.isDeterminate()) {
            throw new IllegalArgumentException(
                    "a router cannot keep packets in order if its routing sends them on several paths");
        }
    }

    /** The routing for some steering and some virtual channels. A lone router has nothing to steer. */
    @API(status = API.Status.INTERNAL)
    public static HopRouting steered(HopRouting routing, Steering steering, int vcs) {
        if (steering == Steering.PLAIN || routing.topology().routers() == 1) {
            return routing.plain().fittedTo(vcs);
        }
        if (steering == Steering.ADAPTIVE && routing.ways().isPresent()) {
            return routing.fittedTo(vcs);
        }
        HopRouting plain = routing.plain().fittedTo(HopRouting.shareOf(vcs));
        return steering == Steering.ADAPTIVE ? plain.adaptive() : new DetourRouting(plain, steering == Steering.UGAL);
    }

    public static RouterParams mesh(Integer... sides) {
        return defaults(DimensionOrder.of(Grid.mesh(List.of(sides))));
    }

    public static RouterParams torus(Integer... sides) {
        return defaults(DimensionOrder.of(Grid.torus(List.of(sides))));
    }

    public static RouterParams hypercube(int nodes) {
        return defaults(DimensionOrder.of(Grid.hypercube(nodes)));
    }

    /** For that many groups along X, Y and Z, all three being rings. */
    public static RouterParams tofu(int x, int y, int z) {
        return defaults(DimensionOrder.tofu(Grid.tofu(List.of(x, y, z), List.of(true, true, true))));
    }

    /** An interlaced bypass torus, with all its axes bypassed. */
    public static RouterParams ibt(List<Integer> sides, List<Integer> lengths) {
        return defaults(new IbtRouting(new Ibt(Grid.torus(sides), new BypassScheme(sides.size(), lengths))));
    }

    /** For that many Tofu groups along X, Y and Z, joined by an interlaced bypass torus. */
    public static RouterParams meshIbt(List<Integer> groups, List<Integer> lengths) {
        return defaults(new IbtRouting(
                new Ibt(Grid.tofu(groups, List.of(true, true, true)), new BypassScheme(groups.size(), lengths))));
    }

    public static RouterParams metacube(int k, int m) {
        return defaults(MetacubeRouting.of(new Metacube(k, m)));
    }

    /** One virtual network of the usual channels, each of 8 flits of 64 bits; wormhole, unordered, round-robin; 1-cycle links. */
    @API(status = API.Status.INTERNAL)
    public static RouterParams defaults(HopRouting routing) {
        return new RouterParams(
                routing,
                routing.usualVcs(),
                1,
                8,
                64,
                1,
                false,
                Arbitration.ROUND_ROBIN,
                1,
                1,
                Ram.LUT,
                Pipeline.SHORT,
                Steering.PLAIN,
                1);
    }

    /** Refuses, with the cycle, a number with which the network could deadlock. */
    public RouterParams withVcs(int vcs) {
        RouterParams changed = with(draft -> draft.vcs = vcs);
        DeadlockProof proof = DeadlockProof.quickest(changed.routing, changed.plan(), Faults.NONE);
        if (!proof.holds()) {
            throw new IllegalArgumentException(proof.refusal(changed.routing, changed.plan()));
        }
        return changed;
    }

    public RouterParams withVirtualNetworks(int virtualNetworks) {
        return with(draft -> draft.virtualNetworks = virtualNetworks);
    }

    public RouterParams withBufferFlits(int bufferFlits) {
        return with(draft -> draft.bufferFlits = bufferFlits);
    }

    public RouterParams withFlitBits(int flitBits) {
        return with(draft -> draft.flitBits = flitBits);
    }

    /** Virtual cut-through for packets of up to that many flits, which a buffer must hold. */
    public RouterParams withCutThrough(int packetFlits) {
        return with(draft -> draft.claimFlits = packetFlits);
    }

    public RouterParams withOrdered(boolean ordered) {
        return with(draft -> draft.ordered = ordered);
    }

    public RouterParams withArbitration(Arbitration arbitration) {
        return with(draft -> draft.arbitration = arbitration);
    }

    /** Of all links, bypass links too. */
    public RouterParams withLinkLatency(int linkLatency) {
        return with(draft -> draft.linkLatency = linkLatency).withBypassLatency(linkLatency);
    }

    public RouterParams withBypassLatency(int bypassLatency) {
        return with(draft -> draft.bypassLatency = bypassLatency);
    }

    public RouterParams withRam(Ram ram) {
        return with(draft -> draft.ram = ram);
    }

    public RouterParams withPipeline(Pipeline pipeline) {
        return with(draft -> draft.pipeline = pipeline);
    }

    /**
     * Refuses ordered delivery, and too few virtual channels: raise those first. Detours are also refused on Tofu, an iBT or a
     * metacube, and on a routing of your own with choices or a unit.
     */
    public RouterParams withSteering(Steering steering) {
        return with(draft -> draft.steering = steering);
    }

    /** Gives each node that many sets of streams, each with a port of its own on the router's switch. */
    public RouterParams withInjectors(int injectors) {
        return with(draft -> draft.injectors = injectors);
    }

    /** The same router for other routes. */
    @API(status = API.Status.INTERNAL)
    public RouterParams withRouting(HopRouting other) {
        return with(draft -> draft.routing = other);
    }

    /** The registers that the router holds for the link at one port. */
    @API(status = API.Status.INTERNAL)
    public int linkLatency(int port) {
        return (routing.topology().isBypass(port) ? bypassLatency : linkLatency)
                + routing.topology().extraLatencyAt(port);
    }

    /** The cycles of the network's slowest link. */
    @API(status = API.Status.INTERNAL)
    public int longestLatency() {
        return Math.max(linkLatency, bypassLatency) + routing.topology().mostExtraLatency();
    }

    /** The value for a node's {@link Router#address} input. */
    public long addressOf(int node) {
        int nodes = routing.topology().routers();
        if (node < 0 || node >= nodes) {
            throw new IllegalArgumentException("node must be from 0 to " + (nodes - 1) + ", but is " + node);
        }
        return addresses().applyAsLong(node);
    }

    /** {@link #addressOf}, for many nodes. */
    @API(status = API.Status.INTERNAL)
    public IntToLongFunction addresses() {
        return routing.unit().<IntToLongFunction>map(logic -> logic::addressOf).orElse(router -> router);
    }

    @API(status = API.Status.INTERNAL)
    public ChannelPlan plan() {
        return ChannelPlan.of(routing, vcs);
    }

    /** The type of the routing's own part of a header's {@link RouteField}. */
    Type<UInt> leg() {
        return routing.unit().map(RouteLogic::route).orElseGet(() -> RouteRom.routeOf(routing));
    }

    /** That part, for a packet that starts at an address. */
    UInt start(UInt address, UInt destination, Optional<UInt> choice) {
        return routing.unit()
                .map(logic -> logic.start(address, destination, choice))
                .orElseGet(() -> RouteRom.start(routing, destination, choice));
    }

    /** The number of the router at an address. */
    UInt numberAt(UInt address) {
        return routing.unit().map(logic -> logic.numberAt(address)).orElse(address);
    }

    @API(status = API.Status.INTERNAL)
    public Timing timing() {
        return isFast() ? Timing.FAST : Timing.SHORT;
    }

    boolean isFast() {
        return pipeline == Pipeline.FAST;
    }

    boolean isAdaptive() {
        return routing.ways().isPresent();
    }

    /** The groups of ways that a head has beside its escape, which are none unless the routing is adaptive. */
    int wayGroups() {
        return routing.ways().map(Ways::groups).orElse(0);
    }

    Optional<DetourRouting> detours() {
        return routing instanceof DetourRouting detours ? Optional.of(detours) : Optional.empty();
    }

    /** The routing that the route units or the route table follow: with detours, that of one leg. */
    HopRouting legRouting() {
        return detours().map(DetourRouting::plain).orElse(routing);
    }

    /**
     * The bits of a packet's age, or 0 if packets have none. At a hot spot, a packet may wait until the buffers of all other nodes
     * have drained, which takes some units of age for each node.
     */
    int ageBits() {
        return arbitration == Arbitration.OLDEST ? Math.max(4, nodeNumber().width()) + 2 : 0;
    }

    Claimants.Order order() {
        return new Claimants.Order(isAdaptive(), ageBits());
    }

    Optional<Type<UInt>> age() {
        return ageBits() > 0 ? Optional.of(UInt.bits(ageBits())) : Optional.empty();
    }

    /** The type that has a bit for each port to another router. */
    Type<UInt> linkSet() {
        return UInt.bits(linkPorts());
    }

    /** The ports to other routers. The ports after them lead to the nodes. */
    int linkPorts() {
        return routing.topology().ports();
    }

    /** The most nodes that a router has. */
    int seats() {
        return routing.topology().seats();
    }

    /** The ports to nodes: those of the first node's injectors, then those of the second node's, and so on. */
    int nodePorts() {
        return seats() * injectors;
    }

    /** The ports to other routers and to nodes. */
    int radix() {
        return linkPorts() + nodePorts();
    }

    /** The type of an injector's number, if a node has several. */
    Optional<Type<UInt>> injector() {
        return injectors > 1 ? Optional.of(UInt.below(injectors)) : Optional.empty();
    }

    /** Whether a node can name a destination to which the router's table has no path. */
    boolean hasGaps() {
        return routing.tables().filter(RouteTables::hasGaps).isPresent();
    }

    /** The virtual channels of a link: those of virtual network 0, then of 1, and so on. */
    int channels() {
        return vcs * virtualNetworks;
    }

    Type<UInt> nodeNumber() {
        return UInt.below(routing.topology().nodes());
    }

    Type<Flit.Header> header() {
        return Flit.Header.of(nodeNumber().width(), RouteField.of(this).width());
    }

    Type<Flit> flit() {
        return Flit.of(header(), flitBits);
    }

    Type<Injected> injected() {
        return Injected.of(routing.topology().nodes(), routing.choices(), flitBits);
    }

    Type<Ejected> ejected() {
        return Ejected.of(routing.topology().nodes(), flitBits);
    }

    /** The type of {@link Router#address}, for a component that holds a router. */
    public Type<UInt> address() {
        return routing.unit()
                .map(RouteLogic::address)
                .orElseGet(() -> UInt.below(routing.topology().routers()));
    }

    /** The type of each of {@link Router#in} and {@link Router#out}. */
    public Type<CreditLink> link() {
        return CreditLink.of(flit(), channels());
    }

    private RouterParams with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.params();
    }

    /** A copy that can be changed. */
    private final class Draft {
        HopRouting routing = routing();
        int vcs = vcs();
        int virtualNetworks = virtualNetworks();
        int bufferFlits = bufferFlits();
        int flitBits = flitBits();
        int claimFlits = claimFlits();
        boolean ordered = ordered();
        Arbitration arbitration = arbitration();
        int linkLatency = linkLatency();
        int bypassLatency = bypassLatency();
        Ram ram = ram();
        Pipeline pipeline = pipeline();
        Steering steering = steering();
        int injectors = injectors();

        RouterParams params() {
            return new RouterParams(
                    routing,
                    vcs,
                    virtualNetworks,
                    bufferFlits,
                    flitBits,
                    claimFlits,
                    ordered,
                    arbitration,
                    linkLatency,
                    bypassLatency,
                    ram,
                    pipeline,
                    steering,
                    injectors);
        }
    }

    private static void require(String name, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(name + " must be from 1 to " + most + ", but is " + value);
        }
    }
}
