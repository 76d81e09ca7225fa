package weft.chip.nic;

import org.apiguardian.api.API;
import weft.parts.Ram;

/**
 * What a NIC is built for. Start from {@link #forNetwork}: the canonical constructor is internal.
 *
 * @param paths among which a sender chooses: 12 on Tofu, and 1 elsewhere
 * @param flitBits the payload of a flit, which is also a word of the host's memory
 * @param packetFlits the longest data packet, its header included
 * @param queueDepth the buffers that can be posted at once
 * @param bufferBytes the size of each, and so of the longest message
 * @param seats the waiting senders that the flow-control unit holds itself
 */
public record NicParams(
        int nodes,
        int paths,
        int flitBits,
        int packetFlits,
        FlowControl flowControl,
        int queueDepth,
        int bufferBytes,
        int seats,
        Ram ram) {

    /** Data, requests and replies each have their own, in that order. */
    public static final int VIRTUAL_NETWORKS = 3;

    public static final int MAX_QUEUE_DEPTH = 1 << 16;
    public static final int MAX_BUFFER_BYTES = 1 << 24;
    public static final int MAX_SEATS = 256;
    public static final int MAX_RETRY_DELAY = (1 << 28) - 1;

    /** What keeps a message from finding the receive queue empty. */
    public enum FlowControl {
        /** Each message reserves a buffer first, and the receiving NIC answers. */
        HARDWARE,
        /** Each message reserves a buffer first, and the receiving host answers. */
        SOFTWARE,
        /** Nothing: the receiver refuses the message, and the sender tries again after a time. */
        RNR
    }

    @API(status = API.Status.INTERNAL)
    public NicParams {
        require("nodes", nodes, 1, Integer.MAX_VALUE);
        require("paths", paths, 1, Integer.MAX_VALUE);
        require("the flits of a packet, of which one is its header,", packetFlits, 2, Integer.MAX_VALUE);
        require("queueDepth", queueDepth, 1, MAX_QUEUE_DEPTH);
        require("bufferBytes", bufferBytes, 1, MAX_BUFFER_BYTES);
        require("seats", seats, 1, MAX_SEATS);
        if (flitBits < Byte.SIZE || Integer.bitCount(flitBits) != 1) {
            throw new IllegalArgumentException("a flit's bits must be a power of two from 8 up, but are " + flitBits);
        }
        if (bufferBytes % (flitBits / Byte.SIZE) != 0) {
            throw new IllegalArgumentException("a buffer must hold whole flits of " + flitBits / Byte.SIZE
                    + " bytes, but has " + bufferBytes + " bytes");
        }
        int headerBits = new Formats(nodes, paths, flitBits, queueDepth, bufferBytes, seats).widestHeader();
        if (headerBits > flitBits) {
            throw new IllegalArgumentException(
                    "a header takes " + headerBits + " bits, but a flit has only " + flitBits);
        }
    }

    /** One path, packets of 9 flits, hardware flow control with 8 seats, and a queue of 16 buffers of 1,024 bytes. */
    public static NicParams forNetwork(int nodes, int flitBits) {
        return new NicParams(nodes, 1, flitBits, 9, FlowControl.HARDWARE, 16, 1024, 8, Ram.LUT);
    }

    public NicParams withPaths(int paths) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    public NicParams withPacketFlits(int packetFlits) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    public NicParams withQueueDepth(int queueDepth) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    public NicParams withBufferBytes(int bufferBytes) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    public NicParams withFlowControl(FlowControl flowControl) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    public NicParams withSeats(int seats) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    public NicParams withRam(Ram ram) {
        return new NicParams(nodes, paths, flitBits, packetFlits, flowControl, queueDepth, bufferBytes, seats, ram);
    }

    int wordBytes() {
        return flitBits / Byte.SIZE;
    }

    @API(status = API.Status.INTERNAL)
    public int bufferWords() {
        return bufferBytes / wordBytes();
    }

    /** The words of a message in one packet. */
    int packetWords() {
        return Math.min(packetFlits - 1, bufferWords());
    }

    Formats formats() {
        return new Formats(nodes, paths, flitBits, queueDepth, bufferBytes, seats);
    }

    private static void require(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be "
                    + (value < least ? "at least " + least : "at most " + most) + ", but is " + value);
        }
    }
}
