package weft.design;

import weft.chip.nic.NicParams;
import weft.chip.router.RouterParams;
import weft.error.BadInputException;
import weft.routing.HopRouting;
import weft.setup.NicDesign;
import weft.traffic.HostModel;

/** Reads the {@code [nic]} table. */
final class NicReader {

    private static final int MOST_HOST_LATENCY = 100_000_000;

    private NicReader() {}

    static NicDesign read(NetworkReader reader, Settings settings, RouterParams router, int packetFlits) {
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
                reader.get(Key.HOST_LATENCY, 312, value -> value.integer(1, MOST_HOST_LATENCY)),
                reader.get(Key.RETRY_DELAY, 3125, value -> value.integer(1, NicParams.MAX_RETRY_DELAY)));
        HopRouting routing = router.routing();
        try {
            return new NicDesign(
                    new NicParams(
                            routing.topology().nodes(),
                            routing.choices(),
                            router.flitBits(),
                            packetFlits,
                            flowControl,
                            queueDepth,
                            bufferBytes,
                            seats,
                            router.ram()),
                    host);
        } catch (IllegalArgumentException e) {
            Key blamed = settings.isOverridden(Key.FLIT_BITS.toString())
                            || settings.find(Key.BUFFER_BYTES).isEmpty()
                    ? Key.FLIT_BITS
                    : Key.BUFFER_BYTES;
            throw new BadInputException(
                    settings.origin(blamed) + ": no NIC fits " + Key.FLIT_BITS + " = " + router.flitBits() + " and "
                            + Key.BUFFER_BYTES + " = " + bufferBytes + ": " + e.getMessage(),
                    e);
        }
    }
}
