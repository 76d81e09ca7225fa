package weft.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import weft.chip.router.RouterParams;
import weft.files.Spelling;
import weft.setup.NetworkDesign;
import weft.setup.Origin;
import weft.topology.Topology;

/** Tells where a design lies outside the {@link Scenario}s on which the predictor's accuracy is measured. */
public final class Coverage {
    /** A choice that bears on timing, with the values that are tested. Each range starts at the choice's own least value. */
    private record Range(Origin.Choice choice, int value, List<Integer> tested) {}

    private Coverage() {}

    /** A sentence that names each way in which a network of routers is outside; absent if it is inside. */
    public static Optional<String> warning(NetworkDesign design) {
        RouterParams router = design.chips().router().orElseThrow();
        Topology topology = design.topology();
        List<String> gaps = new ArrayList<>();
        String kind = StringUtils.substringBefore(topology.name(), ' ');
        if (router.routing().representsExactly()) {
            gaps.add("routes from tables");
        } else if (Arrays.stream(Scenario.Network.values()).map(Spelling::of).noneMatch(kind::equals)) {
            gaps.add("the topology " + kind);
        }
        if (topology.seats() > 1) {
            gaps.add("several nodes on a router");
        }
        int mostNodes = Arrays.stream(Scenario.Network.values())
                .mapToInt(Scenario.Network::nodes)
                .max()
                .orElseThrow();
        if (topology.nodes() > mostNodes) {
            gaps.add(String.format(Locale.ROOT, "%,d nodes (tested up to %d)", topology.nodes(), mostNodes));
        }
        for (Range range : List.of(
                new Range(Origin.Choice.NUMBER_OF_VIRTUAL_CHANNELS, router.vcs(), Corner.VCS),
                new Range(Origin.Choice.BUFFER_FLITS, router.bufferFlits(), Corner.BUFFER_FLITS),
                new Range(Origin.Choice.PACKET_FLITS, design.traffic().packetFlits(), Corner.PACKET_FLITS),
                new Range(Origin.Choice.LINK_LATENCY, router.linkLatency(), Corner.LATENCIES),
                new Range(
                        Origin.Choice.BYPASS_LATENCY,
                        topology.hasBypasses() ? router.bypassLatency() : 1,
                        Corner.LATENCIES))) {
            int most = Collections.max(range.tested());
            if (range.value() > most) {
                gaps.add(design.origin().nameOf(range.choice()) + " = " + range.value() + " (tested up to " + most
                        + ")");
            }
        }
        if (topology.mostExtraLatency() > 0 && design.chips().linkLatency() > Collections.max(Corner.LATENCIES)) {
            gaps.add("links of " + design.chips().linkLatency() + " cycles (tested up to "
                    + Collections.max(Corner.LATENCIES) + ")");
        }
        if (!design.faults().isEmpty()) {
            gaps.add("failed links or nodes");
        }
        return gaps.isEmpty()
                ? Optional.empty()
                : Optional.of("the predictor's accuracy has not been measured with " + String.join(", ", gaps)
                        + "; --check compares it with the twin");
    }
}
