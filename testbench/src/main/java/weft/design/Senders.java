package weft.design;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import weft.chip.nic.NicParams;
import weft.error.BadInputException;
import weft.traffic.Collective;
import weft.traffic.Framing;
import weft.traffic.Message;
import weft.traffic.SyntheticTraffic;
import weft.traffic.Traffic;

/** What the nodes of a design send: its traffic, fitted to its chips, NICs and faults. */
public final class Senders {
    private final NetworkDesign design;
    private final Traffic traffic;
    private final Optional<NicDesign> nic;

    Senders(NetworkDesign design) {
        this.design = design;
        traffic = design.traffic();
        nic = design.nic();
    }

    /** A message that is longer than a NIC's buffer goes as several. */
    public Framing framing() {
        return new Framing(
                design.chips().flitBits(),
                nic.map(part -> part.params().bufferWords()).orElse(traffic.packetFlits()));
    }

    /** The share of a pattern's flits that loads count: with a NIC, all but the headers. */
    public double payloadShare() {
        long words = Message.flits(traffic.messageBytes(), design.chips().flitBits());
        return nic.isEmpty() ? 1 : words / (words + Math.ceil(words / (traffic.packetFlits() - 1.0)));
    }

    /** A load beyond which no sender can keep up: with software flow control, each message waits for a host in its turn. */
    public double mostLoad() {
        return nic.filter(part -> part.params().flowControl() == NicParams.FlowControl.SOFTWARE)
                .map(part -> (double) Message.flits(
                                traffic.messageBytes(), design.chips().flitBits())
                        / part.host().latency())
                .orElse(1.0);
    }

    /** Fails if no node can send. */
    public SyntheticTraffic syntheticTraffic(long seed) {
        SyntheticTraffic synthetic = nic.isPresent()
                ? SyntheticTraffic.ofMessages(design.routes(), traffic, framing(), seed)
                : new SyntheticTraffic(design.routes(), design.chips().virtualNetworks(), traffic, seed);
        if (synthetic.senders().length == 0) {
            throw new BadInputException(
                    design.settings().source() + ": the faults leave no node a path to its destination");
        }
        return synthetic;
    }

    /** How many messages among the working nodes its collective has skipped, given those that it sends. */
    public long messagesSkipped(List<Message> sent) {
        return traffic.collective()
                .map(collective -> (long) collective.size(design.topology().nodes()
                                - design.faults().nodes().size())
                        - sent.size())
                .orElse(0L);
    }

    /** How many more messages its collective would have if the failed nodes took part. */
    public long messagesOfFailedNodes() {
        int nodes = design.topology().nodes();
        int failed = design.faults().nodes().size();
        return traffic.collective()
                .map(collective -> collective.kind() == Collective.Kind.INCAST
                        ? design.settings().find(Key.SENDERS).isPresent() ? 0 : (long) collective.repeats() * failed
                        : (long) (collective.size(nodes) - collective.size(nodes - failed)))
                .orElse(0L);
    }

    /** The messages of its collective; none if its traffic is a pattern at a load. */
    public List<Message> collectiveMessages(long seed) {
        return collectiveMessages(seed, Message.MOST_IN_A_RUN);
    }

    /** The messages of its collective, which is refused if it has more than {@code most}. */
    public List<Message> collectiveMessages(long seed, int most) {
        design.requireBuildable();
        return traffic.collective()
                .map(collective -> {
                    String blamed = design.settings().origin(Key.PATTERN) + ": this " + Spelling.of(collective.kind());
                    double size = collective.size(
                            design.topology().nodes() - design.faults().nodes().size());
                    if (collective.kind() == Collective.Kind.INCAST
                            && !design.faults().works(traffic.hotspots().get(0))) {
                        throw new BadInputException(blamed + " goes to node "
                                + traffic.hotspots().get(0) + ", which has failed; name another in " + Key.HOTSPOTS);
                    }
                    if (collective.kind() == Collective.Kind.ALL_TO_ALL) {
                        requireApplies(
                                Key.SCHEDULE, collective.schedule(), schedule -> schedule.obstacle(design.topology()));
                    }
                    if (size > most) {
                        throw new BadInputException(String.format(
                                Locale.ROOT, "%s has %,.0f messages, but the limit is %,d", blamed, size, most));
                    }
                    List<Message> messages = collective.messages(
                            design.routes(), traffic.hotspots().get(0), traffic.messageBytes(), seed);
                    if (messages.isEmpty()) {
                        throw new BadInputException(blamed
                                + " has no messages: no working node has a path to another that it should send to");
                    }
                    return messages;
                })
                .orElse(List.of());
    }

    /** Fails if the pattern cannot be sent on this network. Only commands that send it care. */
    public void requirePatternApplies() {
        int bufferBytes = nic.map(part -> part.params().bufferBytes()).orElse(Integer.MAX_VALUE);
        if (traffic.messageBytes() > bufferBytes) {
            Key blamed = design.settings().isOverridden(Key.BUFFER_BYTES.toString())
                            || design.settings().find(Key.MESSAGE_BYTES).isEmpty()
                    ? Key.BUFFER_BYTES
                    : Key.MESSAGE_BYTES;
            throw new BadInputException(design.settings().origin(blamed)
                    + ": a pattern's messages must fit a buffer, but " + Key.MESSAGE_BYTES + " is "
                    + traffic.messageBytes() + " and " + Key.BUFFER_BYTES + " is " + bufferBytes);
        }
        requireApplies(Key.PATTERN, traffic.pattern(), pattern -> pattern.obstacle(design.topology()));
    }

    /** Fails, with the choices that would do, if a key's choice needs something that the topology lacks. */
    private <E extends Enum<E>> void requireApplies(Key key, E chosen, Function<E, Optional<String>> obstacle) {
        obstacle.apply(chosen).ifPresent(need -> {
            String others = Arrays.stream(chosen.getDeclaringClass().getEnumConstants())
                    .filter(choice -> obstacle.apply(choice).isEmpty())
                    .map(Spelling::of)
                    .collect(joining(", "));
            throw new BadInputException(design.settings().origin(key) + ": the " + Spelling.of(key) + " "
                    + Spelling.of(chosen)
                    + " needs " + need + ", but this is " + design.topology().name() + ", with "
                    + design.topology().nodes() + " nodes. These apply: " + others + ".");
        });
    }
}
