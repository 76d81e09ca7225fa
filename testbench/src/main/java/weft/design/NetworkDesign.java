package weft.design;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import weft.chip.router.RouterParams;
import weft.error.BadInputException;
import weft.error.RunFailedException;
import weft.fabric.Fabric;
import weft.routing.DeadlockProof;
import weft.routing.Routes;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.Collective;
import weft.traffic.Framing;
import weft.traffic.HostModel;
import weft.traffic.Message;
import weft.traffic.SyntheticTraffic;
import weft.traffic.Traffic;
import weft.traffic.TrafficPattern;

/**
 * A network of routers, and its traffic.
 *
 * @param settings what was written, to say where a value came from
 * @param resolved every key that applies, defaults included
 */
public record NetworkDesign(
        RouterParams router,
        Optional<NicDesign> nic,
        Faults faults,
        Traffic traffic,
        double clockMhz,
        Settings settings,
        Map<String, Object> resolved)
        implements Design {
    private static final int MOST_MESSAGES = 4_000_000;

    /** For the commands that make no sense on a component. It runs none of the user's code. */
    public static NetworkDesign of(Settings settings) {
        if (settings.describesComponent()) {
            throw new BadInputException(
                    settings.source() + " describes a [component], but this command needs a [network]");
        }
        return NetworkReader.read(settings);
    }

    public Topology topology() {
        return router.routing().topology();
    }

    public Routes routes() {
        return new Routes(router.routing(), faults, nic.isPresent());
    }

    public Optional<HostModel> hosts() {
        return nic.map(NicDesign::host);
    }

    /** The keys that have one value in all of some designs. */
    public static Map<String, Object> sharedKeys(List<NetworkDesign> designs) {
        Map<String, Object> shared = new LinkedHashMap<>(designs.get(0).resolved());
        designs.forEach(design -> shared.entrySet()
                .removeIf(key -> !key.getValue().equals(design.resolved().get(key.getKey()))));
        return shared;
    }

    /** The same hardware, with no delay of its hosts longer than some cycles. */
    public NetworkDesign hurried(int cycles) {
        return new NetworkDesign(
                router,
                nic.map(part -> new NicDesign(part.params(), part.host().hurried(cycles))),
                faults,
                traffic,
                clockMhz,
                settings,
                resolved);
    }

    /** A message that is longer than a NIC's buffer goes as several. */
    public Framing framing() {
        return new Framing(
                router.flitBits(), nic.map(part -> part.params().bufferWords()).orElse(traffic.packetFlits()));
    }

    public SyntheticTraffic syntheticTraffic(long seed) {
        return nic.isPresent()
                ? SyntheticTraffic.ofMessages(routes(), traffic, framing(), seed)
                : new SyntheticTraffic(routes(), router.virtualNetworks(), traffic, seed);
    }

    /** The messages of its collective; none if its traffic is a pattern at a load. */
    public List<Message> collectiveMessages(long seed) {
        return traffic.collective()
                .map(collective -> {
                    String blamed = settings.origin(Key.PATTERN) + ": this " + Spelling.of(collective.kind());
                    long size =
                            collective.size(topology().nodes() - faults.nodes().size());
                    if (size > MOST_MESSAGES) {
                        throw new BadInputException(String.format(
                                Locale.ROOT, "%s has %,d messages, but the limit is %,d", blamed, size, MOST_MESSAGES));
                    }
                    List<Message> messages =
                            collective.messages(routes(), traffic.hotspots().get(0), traffic.messageBytes(), seed);
                    if (messages.isEmpty()) {
                        throw new BadInputException(blamed
                                + " has no messages: no working node has a path to another that it should send to");
                    }
                    return messages;
                })
                .orElse(List.of());
    }

    public DeadlockProof prove() {
        return DeadlockProof.of(router.routing(), router.plan(), faults);
    }

    /** The message for a proof that failed. */
    public String refusal(DeadlockProof proof) {
        return settings.origin(Key.VCS) + ": " + Key.VCS + " is too small: "
                + proof.refusal(router.routing(), router.plan());
    }

    /** The hardware, once its channel dependencies are proved acyclic. */
    public Fabric build() {
        requireNoDeadlock();
        return nic.map(part -> Fabric.ofNodes(router, part.params(), faults))
                .orElseGet(() -> Fabric.ofRouters(router, faults));
    }

    /** As {@link #build}, but without NICs. */
    public Fabric buildRouters() {
        requireNoDeadlock();
        return Fabric.ofRouters(router, faults);
    }

    private void requireNoDeadlock() {
        DeadlockProof proof = DeadlockProof.quickest(router.routing(), router.plan(), faults);
        if (!proof.holds()) {
            throw new RunFailedException(refusal(proof));
        }
    }

    /** The overrides that have no effect, with a file of messages in place of the traffic or without. */
    public List<String> idleOverrides(boolean withMessages) {
        Map<Key, String> idle = new EnumMap<>(Key.class);
        BiConsumer<String, List<Key>> mark = (reason, keys) -> keys.forEach(key -> idle.putIfAbsent(key, reason));
        Optional<Collective.Kind> collective = traffic.collective().map(Collective::kind);
        if (withMessages) {
            mark.accept(
                    "on messages",
                    List.of(
                            Key.PATTERN,
                            Key.LOAD,
                            Key.HOTSPOTS,
                            Key.BURST,
                            Key.MESSAGE_BYTES,
                            Key.MESSAGES,
                            Key.SENDERS));
        }
        if (collective.isPresent()) {
            mark.accept(
                    "on " + Spelling.of(collective.get()) + ", which sends all at once", List.of(Key.LOAD, Key.BURST));
        } else {
            mark.accept(
                    "unless the pattern is incast or all-to-all",
                    nic.isPresent() ? List.of(Key.MESSAGES) : List.of(Key.MESSAGES, Key.MESSAGE_BYTES));
        }
        if (!collective.equals(Optional.of(Collective.Kind.INCAST))) {
            mark.accept("unless the pattern is incast", List.of(Key.SENDERS));
            mark.accept(
                    "unless the pattern is hotspot or incast",
                    traffic.pattern() == TrafficPattern.HOTSPOT ? List.of() : List.of(Key.HOTSPOTS));
        }
        if (nic.isPresent()) {
            mark.accept(
                    "with a NIC, which has three ordered virtual networks", List.of(Key.VIRTUAL_NETWORKS, Key.ORDERED));
        }
        return idle.entrySet().stream()
                .filter(entry -> settings.isOverridden(entry.getKey().toString()))
                .map(entry -> entry.getKey() + " has no effect " + entry.getValue())
                .toList();
    }

    /** Fails if the pattern cannot be sent on this network. Only commands that send it care. */
    public void requirePatternApplies() {
        int bufferBytes = nic.map(part -> part.params().bufferBytes()).orElse(Integer.MAX_VALUE);
        if (traffic.messageBytes() > bufferBytes) {
            Key blamed = settings.isOverridden(Key.BUFFER_BYTES.toString())
                            || settings.find(Key.MESSAGE_BYTES).isEmpty()
                    ? Key.BUFFER_BYTES
                    : Key.MESSAGE_BYTES;
            throw new BadInputException(
                    settings.origin(blamed) + ": a pattern's messages must fit a buffer, but " + Key.MESSAGE_BYTES
                            + " is " + traffic.messageBytes() + " and " + Key.BUFFER_BYTES + " is " + bufferBytes);
        }
        traffic.pattern().obstacle(topology()).ifPresent(need -> {
            String others = Arrays.stream(TrafficPattern.values())
                    .filter(pattern -> pattern.obstacle(topology()).isEmpty())
                    .map(Spelling::of)
                    .collect(joining(", "));
            throw new BadInputException(settings.origin(Key.PATTERN) + ": the pattern " + Spelling.of(traffic.pattern())
                    + " needs " + need + ", but " + topology().name() + " has "
                    + topology().nodes() + ". These apply: " + others + ".");
        });
    }
}
