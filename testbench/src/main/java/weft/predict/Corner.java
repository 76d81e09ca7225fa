package weft.predict;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import weft.chip.router.RouterParams;
import weft.parts.Ram;

/**
 * A router whose keys are each drawn from the ends of a range and a few values between. These ranges are the ones that the
 * accuracy test covers, so {@link Coverage} reads them too.
 */
public record Corner(
        int vcs,
        int virtualNetworks,
        int bufferFlits,
        int flitBits,
        int packetFlits,
        int linkLatency,
        int bypassLatency,
        boolean cutThrough,
        boolean ordered,
        boolean blockRam) {
    static final List<Integer> VCS = List.of(1, 2, 3, 4, 8);
    static final List<Integer> BUFFER_FLITS = List.of(1, 2, 3, 4, 8, 32);
    static final List<Integer> PACKET_FLITS = List.of(1, 2, 4, 5, 16, 64);
    static final List<Integer> LATENCIES = List.of(1, 1, 2, 4, 16);

    /** Draws a router for a network that needs at least {@code leastVcs} channels to be free of deadlock. */
    static Corner draw(Random random, int leastVcs) {
        int bufferFlits = pick(random, BUFFER_FLITS);
        int packetFlits = pick(random, PACKET_FLITS);
        int vcs = Math.max(leastVcs, pick(random, VCS));
        int virtualNetworks = pick(random, List.of(1, 1, 1, 2));
        return new Corner(
                vcs,
                // The twin of a router with more channels than this is slow to compile.
                vcs * virtualNetworks <= Collections.max(VCS) ? virtualNetworks : 1,
                bufferFlits,
                pick(random, List.of(8, 16, 64)),
                packetFlits,
                pick(random, LATENCIES),
                pick(random, LATENCIES),
                random.nextBoolean() && packetFlits <= bufferFlits,
                random.nextInt(3) == 0,
                random.nextBoolean());
    }

    /** The ranges, in words. */
    public static String ranges() {
        return "up to " + Collections.max(VCS) + " channels, buffers of 1 to " + Collections.max(BUFFER_FLITS)
                + " flits, packets of 1 to " + Collections.max(PACKET_FLITS) + " flits, links of 1 to "
                + Collections.max(LATENCIES) + " cycles, and either switching, order and RAM";
    }

    private static int pick(Random random, List<Integer> values) {
        return values.get(random.nextInt(values.size()));
    }

    RouterParams appliedTo(RouterParams usual) {
        return usual.withVcs(vcs)
                .withVirtualNetworks(virtualNetworks)
                .withBufferFlits(bufferFlits)
                .withFlitBits(flitBits)
                .withCutThrough(cutThrough ? packetFlits : 1)
                .withOrdered(ordered)
                .withRam(blockRam ? Ram.BLOCK : Ram.LUT)
                .withLinkLatency(linkLatency)
                .withBypassLatency(usual.routing().topology().hasBypasses() ? bypassLatency : linkLatency);
    }
}
