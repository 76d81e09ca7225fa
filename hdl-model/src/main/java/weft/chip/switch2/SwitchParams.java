package weft.chip.switch2;

import org.apiguardian.api.API;
import weft.chip.CreditLink;
import weft.chip.Flit;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Ram;

/**
 * What a switch and its adapters are built for. Start from {@link #forNetwork}: the canonical constructor is internal.
 *
 * @param switchesPerRoute the most switches on a route, and so the masks in a header
 * @param inputFlits the FIFO of each input, and of an adapter
 * @param linkLatency the registers on a link, each way
 */
public record SwitchParams(
        int nodes,
        int switchesPerRoute,
        int flitBits,
        int inputFlits,
        int centralBufferFlits,
        Selection selection,
        int linkLatency,
        Ram ram) {

    public static final int PORTS = 8;

    /** The unit in which the central buffer is shared. */
    public static final int CHUNK_FLITS = 8;

    public static final int MAX_FLIT_BITS = 4096;
    public static final int MAX_INPUT_FLITS = 1024;
    public static final int MAX_CENTRAL_BUFFER_FLITS = 1 << 16;
    public static final int MAX_LINK_LATENCY = 256;

    /** How an input chooses among the outputs that a packet may take. */
    public enum Selection {
        /** The one that this input used longest ago. */
        LRU,
        /** The one that any input used longest ago. */
        LRU_CHIP,
        /** The one that this input used longest ago for this destination. */
        LRU_DESTINATION,
        /** The one that this input used last. */
        MRU,
        RANDOM,
        ROUND_ROBIN
    }

    @API(status = API.Status.INTERNAL)
    public SwitchParams {
        require(nodes >= 1 && switchesPerRoute >= 1, "a network needs a node and a switch");
        require(
                flitBits >= 1 && flitBits <= MAX_FLIT_BITS,
                "flitBits must be from 1 to " + MAX_FLIT_BITS + ", but is " + flitBits);
        require(
                linkLatency >= 1 && linkLatency <= MAX_LINK_LATENCY,
                "linkLatency must be from 1 to " + MAX_LINK_LATENCY + ", but is " + linkLatency);
        require(
                Integer.bitCount(inputFlits) == 1 && inputFlits >= 2 * CHUNK_FLITS && inputFlits <= MAX_INPUT_FLITS,
                "inputFlits must be a power of two from " + 2 * CHUNK_FLITS + " to " + MAX_INPUT_FLITS + ", but is "
                        + inputFlits);
        require(
                centralBufferFlits % CHUNK_FLITS == 0
                        && centralBufferFlits >= 0
                        && centralBufferFlits <= MAX_CENTRAL_BUFFER_FLITS,
                "centralBufferFlits must be a multiple of " + CHUNK_FLITS + " from 0 to " + MAX_CENTRAL_BUFFER_FLITS
                        + ", but is " + centralBufferFlits);
    }

    /** Flits of 64 bits, 32 at each input and 2,048 in the central buffer; LRU; 1-cycle links. */
    public static SwitchParams forNetwork(int nodes, int switchesPerRoute) {
        return new SwitchParams(nodes, switchesPerRoute, 64, 32, 2048, Selection.LRU, 1, Ram.LUT);
    }

    public SwitchParams withFlitBits(int flitBits) {
        return new SwitchParams(
                nodes, switchesPerRoute, flitBits, inputFlits, centralBufferFlits, selection, linkLatency, ram);
    }

    public SwitchParams withInputFlits(int inputFlits) {
        return new SwitchParams(
                nodes, switchesPerRoute, flitBits, inputFlits, centralBufferFlits, selection, linkLatency, ram);
    }

    /** With 0, a switch has input FIFOs alone. */
    public SwitchParams withCentralBufferFlits(int centralBufferFlits) {
        return new SwitchParams(
                nodes, switchesPerRoute, flitBits, inputFlits, centralBufferFlits, selection, linkLatency, ram);
    }

    public SwitchParams withSelection(Selection selection) {
        return new SwitchParams(
                nodes, switchesPerRoute, flitBits, inputFlits, centralBufferFlits, selection, linkLatency, ram);
    }

    public SwitchParams withLinkLatency(int linkLatency) {
        return new SwitchParams(
                nodes, switchesPerRoute, flitBits, inputFlits, centralBufferFlits, selection, linkLatency, ram);
    }

    public SwitchParams withRam(Ram ram) {
        return new SwitchParams(
                nodes, switchesPerRoute, flitBits, inputFlits, centralBufferFlits, selection, linkLatency, ram);
    }

    /** The type of each link of a switch or an adapter. It has one channel. */
    public Type<CreditLink> link() {
        return CreditLink.of(flit(), 1);
    }

    int chunks() {
        return centralBufferFlits / CHUNK_FLITS;
    }

    Type<UInt> node() {
        return UInt.below(nodes);
    }

    Type<UInt> payload() {
        return UInt.bits(flitBits);
    }

    Type<Flit.Header> header() {
        return Flit.Header.of(node().width(), Route.of(this).width());
    }

    Type<Flit> flit() {
        return Flit.of(header(), flitBits);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
