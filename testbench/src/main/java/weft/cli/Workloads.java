package weft.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.design.IdleKeys;
import weft.design.KeyedDesign;
import weft.error.BadInputException;
import weft.routing.Routes;
import weft.setup.NetworkDesign;
import weft.study.Execution;
import weft.study.Plan;
import weft.traffic.Message;
import weft.traffic.MessageFiles;
import weft.traffic.Placement;

/** The options that say what a command sends, and for how long. */
final class Workloads {

    private static final Flag WARMUP =
            new Flag("warmup", "N", "the cycles before the measurement (default: from the network's size)");
    private static final Flag CYCLES = new Flag(
            "cycles", "N", "the cycles to measure (default: until the interval is tight or saturation is plain)");
    static final Flag MESSAGES = new Flag(
            "messages", "FILE", "the traffic as a list: CSV with source,destination,bytes and optionally start");
    static final Flag MATRIX = new Flag("matrix", "FILE", "the traffic as a square of bytes, one row a sender");
    static final Flag SCALE = new Flag("scale", "X", "multiply the size of each message");
    static final Flag PLACEMENT = new Flag("placement", "FILE", "the node of each rank: CSV with rank,node");

    static final List<Flag> FLAGS =
            List.of(Flag.SET, Flag.SEED, Flag.ENGINE, Flag.THREADS, WARMUP, CYCLES, MESSAGES, MATRIX, SCALE, PLACEMENT);

    private final Invocation call;
    private final Optional<Long> warmup;
    private final Optional<Long> cycles;
    private final BigDecimal scale;
    private final int mostMessages;
    private final Execution execution;

    private final Map<Routes, List<Message>> messages = new HashMap<>();

    /** The threads are for each run, unless the user says otherwise. */
    Workloads(Invocation call, int threads, int mostMessages) {
        this.mostMessages = mostMessages;
        execution = new Execution(
                call.engine(),
                call.whole(Flag.THREADS, 1, 1024).orElse((long) threads).intValue());
        this.call = call;
        boolean fromFile = isFromFile();
        if (call.has(MESSAGES) && call.has(MATRIX)) {
            throw call.misuse("give either " + MESSAGES + " or " + MATRIX);
        }
        for (Flag flag : fromFile ? List.of(WARMUP, CYCLES) : List.of(SCALE, PLACEMENT)) {
            if (call.has(flag)) {
                throw call.misuse(flag
                        + (fromFile
                                ? " applies only to patterns: messages run until the last has arrived"
                                : " needs " + MESSAGES + " or " + MATRIX));
            }
        }
        warmup = call.whole(WARMUP, 0, Plan.MOST_CYCLES);
        cycles = call.whole(CYCLES, 1, Plan.MOST_CYCLES);
        String factor = call.text(SCALE).orElse("1");
        if (!factor.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?") || new BigDecimal(factor).signum() == 0) {
            throw new BadInputException(SCALE + " must be a number above 0, such as 0.001, but is " + factor);
        }
        scale = new BigDecimal(factor);
    }

    boolean isFromFile() {
        return call.has(MESSAGES) || call.has(MATRIX);
    }

    Plan plan(KeyedDesign keyed, long seed) {
        NetworkDesign design = keyed.design();
        List<Message> fromFile = messages.computeIfAbsent(design.routes(), this::read);
        List<Message> sent = fromFile.isEmpty() ? design.senders().collectiveMessages(seed, mostMessages) : fromFile;
        List<String> idle = new ArrayList<>(IdleKeys.of(keyed, !fromFile.isEmpty()));
        if (!sent.isEmpty() && (warmup.isPresent() || cycles.isPresent())) {
            idle.add(WARMUP + " and " + CYCLES
                    + " have no effect on a collective, which runs until its last message has arrived");
        }
        idle.forEach(call::warn);
        return new Plan(seed, warmup, cycles, sent, execution)
                .skipping(fromFile.isEmpty() ? design.senders().messagesSkipped(sent) : 0);
    }

    /** To run some other messages in the same way. */
    Plan plan(List<Message> sent) {
        return new Plan(0, warmup, cycles, sent, execution);
    }

    /** The messages of the file that was given, if any. */
    List<Message> read(Routes routes) {
        MessageFiles files = files(routes);
        return call.path(MESSAGES)
                .map(files::readList)
                .or(() -> call.path(MATRIX).map(file -> files.readMatrix(file).messages()))
                .orElse(List.of());
    }

    /** The matrix that was given, if any. */
    Optional<MessageFiles.FromMatrix> readMatrix(Routes routes) {
        return call.path(MATRIX).map(files(routes)::readMatrix);
    }

    private MessageFiles files(Routes routes) {
        Placement placement = call.path(PLACEMENT)
                .map(file -> Placement.read(file, routes.topology(), call::warn))
                .orElse(Placement.direct(routes.topology()));
        return new MessageFiles(routes, placement, scale, mostMessages, call::warn);
    }
}
