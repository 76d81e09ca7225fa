package weft.chip.switch2;

import java.util.function.Consumer;
import org.apiguardian.api.API;
import weft.chip.CreditLink;
import weft.chip.Flit;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.netlist.Added;
import weft.parts.Ram;

/**
 * What a switch and its adapters are built for. Start from {@link #forNetwork}: the canonical constructor is internal.
 *
 * @param switchesPerRoute the most switches on a route, and so the masks in a header
 * @param inputFlits the FIFO of each input, and of an adapter
 * @param linkLatency the registers on a link, each way
 * @param chunkFlits the unit in which the central buffer is shared, and so the number of outputs that share a section of it
 */
public record SwitchParams(
        int nodes,
        int switchesPerRoute,
        int flitBits,
        int inputFlits,
        int centralBufferFlits,
        Selection selection,
        int linkLatency,
        Ram ram,
        @Added(was = "8") int chunkFlits) {

    public static final int PORTS = 8;

    /** The longest chunk, and the default. With it, the central buffer is one section that all outputs share. */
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
        require(
                chunkFlits == 2 || chunkFlits == 4 || chunkFlits == CHUNK_FLITS,
                "chunkFlits must be 2, 4 or 8, but is " + chunkFlits);
    }

    /** Flits of 64 bits, 32 at each input and 2,048 in the central buffer; LRU; 1-cycle links. */
    public static SwitchParams forNetwork(int nodes, int switchesPerRoute) {
        return new SwitchParams(nodes, switchesPerRoute, 64, 32, 2048, Selection.LRU, 1, Ram.LUT, CHUNK_FLITS);
    }

    public SwitchParams withFlitBits(int flitBits) {
        return with(draft -> draft.flitBits = flitBits);
    }

    public SwitchParams withInputFlits(int inputFlits) {
        return with(draft -> draft.inputFlits = inputFlits);
    }

    /** With 0, a switch has input FIFOs alone. */
    public SwitchParams withCentralBufferFlits(int centralBufferFlits) {
        return with(draft -> draft.centralBufferFlits = centralBufferFlits);
    }

    public SwitchParams withSelection(Selection selection) {
        return with(draft -> draft.selection = selection);
    }

    public SwitchParams withLinkLatency(int linkLatency) {
        return with(draft -> draft.linkLatency = linkLatency);
    }

    public SwitchParams withRam(Ram ram) {
        return with(draft -> draft.ram = ram);
    }

    /** With 4 or 2, the central buffer is split evenly into sections for that many outputs each. */
    public SwitchParams withChunkFlits(int chunkFlits) {
        return with(draft -> draft.chunkFlits = chunkFlits);
    }

    /** The type of each link of a switch or an adapter. It has one channel. */
    public Type<CreditLink> link() {
        return CreditLink.of(flit(), 1);
    }

    /** The parts of the central buffer that work independently. */
    int sections() {
        return PORTS / outputsPerSection();
    }

    /** A section starts one read in a cycle, and a chunk keeps an output busy for as many cycles as it has flits. */
    int outputsPerSection() {
        return chunkFlits;
    }

    /** The number of chunks in each section. */
    int chunks() {
        return centralBufferFlits / (sections() * chunkFlits);
    }

    Type<Extent> extent() {
        return Extent.of(chunkFlits);
    }

    /** The place of a flit in its chunk. */
    Type<UInt> position() {
        return UInt.below(chunkFlits);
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

    private SwitchParams with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.params();
    }

    /** A copy that can be changed. */
    private final class Draft {
        int flitBits = flitBits();
        int inputFlits = inputFlits();
        int centralBufferFlits = centralBufferFlits();
        Selection selection = selection();
        int linkLatency = linkLatency();
        Ram ram = ram();
        int chunkFlits = chunkFlits();

        SwitchParams params() {
            return new SwitchParams(
                    nodes,
                    switchesPerRoute,
                    flitBits,
                    inputFlits,
                    centralBufferFlits,
                    selection,
                    linkLatency,
                    ram,
                    chunkFlits);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
