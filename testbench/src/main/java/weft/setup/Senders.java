package weft.setup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import weft.chip.nic.NicParams;
import weft.error.BadInputException;
import weft.files.Spelling;
import weft.setup.Origin.Choice;
import weft.traffic.Collective;
import weft.traffic.Framing;
import weft.traffic.Message;
import weft.traffic.NamedPattern;
import weft.traffic.Schedule;
import weft.traffic.SyntheticTraffic;
import weft.traffic.Traffic;
import weft.traffic.TrafficPattern;

/** What the nodes of a design send: its traffic, fitted to its chips, NICs and faults. */
public final class Senders {
    private final NetworkDesign design;
    private final Traffic traffic;
    private final Optional<NicDesign> nic;
    private final Origin origin;

    Senders(NetworkDesign design) {
        this.design = design;
        traffic = design.traffic();
        nic = design.nic();
        origin = design.origin();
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
            throw new BadInputException(origin.ofAll() + "the faults leave no node a path to its destination");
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
                .map(collective -> (long) (collective.size(nodes) - collective.size(nodes - failed)))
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
                    String blamed = origin.of(Choice.PATTERN) + "this " + Spelling.of(collective.kind());
                    double size = collective.size(
                            design.topology().nodes() - design.faults().nodes().size());
                    if (collective.kind() == Collective.Kind.INCAST
                            && !design.faults().works(traffic.hotspots().get(0))) {
                        throw new BadInputException(
                                blamed + " goes to node " + traffic.hotspots().get(0)
                                        + ", which has failed; name another in " + origin.nameOf(Choice.HOTSPOTS));
                    }
                    if (collective.kind() == Collective.Kind.ALL_TO_ALL) {
                        requireApplies(
                                Choice.SCHEDULE,
                                collective.schedule(),
                                List.of(Schedule.values()),
                                Spelling::of,
                                schedule -> schedule.obstacle(design.topology()));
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
            throw new BadInputException(origin.of(origin.likelier(Choice.MESSAGE_BYTES, Choice.BUFFER_BYTES))
                    + "a pattern's messages must fit a buffer, but " + origin.nameOf(Choice.MESSAGE_BYTES) + " is "
                    + traffic.messageBytes() + " and " + origin.nameOf(Choice.BUFFER_BYTES) + " is " + bufferBytes);
        }
        requireApplies(
                Choice.PATTERN,
                traffic.pattern(),
                List.of(TrafficPattern.values()),
                NamedPattern::label,
                pattern -> pattern.obstacle(design.topology()));
    }

    /** Fails, with the options that would do, if the chosen one needs something that the topology lacks. */
    private <T> void requireApplies(
            Choice choice,
            T chosen,
            List<T> options,
            Function<T, String> label,
            Function<T, Optional<String>> obstacle) {
        obstacle.apply(chosen).ifPresent(need -> {
            String others = options.stream()
                    .filter(option -> obstacle.apply(option).isEmpty())
                    .map(label)
                    .collect(joining(", "));
            throw new BadInputException(origin.of(choice) + "the " + Spelling.of(choice) + " " + label.apply(chosen)
                    + " needs " + need + ", but this is " + design.topology().name() + ", with "
                    + design.topology().nodes() + " nodes. These apply: " + others + ".");
        });
    }
}
