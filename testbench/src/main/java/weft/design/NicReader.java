package weft.design;

import java.util.Optional;
import weft.chip.nic.NicParams;
import weft.error.BadInputException;
import weft.fabric.Chips;
import weft.files.Value;
import weft.parts.Ram;
import weft.setup.NicDesign;
import weft.traffic.HostModel;

/** Reads the {@code [nic]} table. */
final class NicReader {

    private static final int MOST_HOST_CYCLES = 100_000_000;
    private static final int MOST_CORES = 1024;

    private NicReader() {}

    static NicDesign read(NetworkReader reader, Settings settings, Chips chips, int packetFlits) {
        NicParams.FlowControl flowControl = reader.get(
                Key.FLOW_CONTROL, NicParams.FlowControl.HARDWARE, value -> value.choice(NicParams.FlowControl.class));
        int buffers = reader.get(Key.BUFFERS, 16, value -> value.integer(1, NicParams.MAX_QUEUE_DEPTH));
        int queueDepth = reader.get(Key.QUEUE_DEPTH, buffers, value -> {
            int depth = value.integer(1, NicParams.MAX_QUEUE_DEPTH);
            if (depth < buffers) {
                throw value.mustBe("at least " + Key.BUFFERS + " (" + buffers + ")");
            }
            return depth;
        });
        int bufferBytes = reader.get(Key.BUFFER_BYTES, 1024, value -> value.integer(1, NicParams.MAX_BUFFER_BYTES));
        int seats = reader.get(Key.SEATS, 8, value -> value.integer(1, NicParams.MAX_SEATS));
        HostModel host = new HostModel(
                buffers,
                reader.get(Key.HOST_LATENCY, 312, value -> value.integer(1, MOST_HOST_CYCLES)),
                reader.get(Key.RETRY_DELAY, 3125, value -> value.integer(1, NicParams.MAX_RETRY_DELAY)),
                reader.get(Key.HOST_SERVICE, 0, value -> value.integer(0, MOST_HOST_CYCLES)),
                reader.get(Key.HOST_CORES, 1, value -> value.integer(1, MOST_CORES)),
                reader.get(Key.ARRIVAL, HostModel.Arrival.NIC, value -> value.choice(HostModel.Arrival.class)));
        if (chips.longestPacket() < 2) {
            throw reader.error(
                    Key.NETWORK_CLASS,
                    "this network's chip takes packets of only one flit, but those of a [nic] have a header and at least one word");
        }
        int nodes = chips.paths().topology().nodes();
        if (flowControl == NicParams.FlowControl.CREDITS && (long) nodes * queueDepth > NicParams.MAX_RING_BUFFERS) {
            Key depth = reader.has(Key.QUEUE_DEPTH) ? Key.QUEUE_DEPTH : Key.BUFFERS;
            throw reader.error(
                    depth,
                    depth + " must be at most " + NicParams.MAX_RING_BUFFERS / nodes
                            + ", since with credits each of the " + nodes + " peers has that many, but is "
                            + queueDepth);
        }
        try {
            return new NicDesign(
                    new NicParams(
                            nodes,
                            chips.paths().choices(),
                            chips.flitBits(),
                            packetFlits,
                            flowControl,
                            queueDepth,
                            bufferBytes,
                            seats,
                            chips.ram().orElse(Ram.LUT),
                            chips.ordered(),
                            chips.router().isEmpty(),
                            hasBarrier(reader)),
                    host);
        } catch (IllegalArgumentException e) {
            Optional<Key> width = chips.paths().isKnown()
                    ? Optional.of(chips.router().isPresent() ? Key.FLIT_BITS : Key.SWITCH_FLIT_BITS)
                    : Optional.empty();
            Key blamed = width.filter(key -> settings.isOverridden(key.toString()) || !reader.has(Key.BUFFER_BYTES))
                    .orElse(Key.BUFFER_BYTES);
            throw new BadInputException(
                    settings.origin(blamed) + ": no NIC fits "
                            + width.map(key -> key + " = " + chips.flitBits())
                                    .orElse("the chip's flits of " + chips.flitBits() + " bits")
                            + " and " + Key.BUFFER_BYTES + " = " + bufferBytes + ": " + e.getMessage(),
                    e);
        }
    }

    static boolean hasBarrier(NetworkReader reader) {
        return reader.get(Key.BARRIER, false, Value::flag);
    }
}
