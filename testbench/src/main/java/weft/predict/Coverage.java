package weft.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.topology.Faults;

/** Tells where a design lies outside the {@link Scenario}s on which the predictor's accuracy is measured. */
public final class Coverage {
    /** The keys that bear on timing, with the values that are tested. Each range starts at the key's own least value. */
    private static final List<Map.Entry<String, List<Integer>>> RANGES = List.of(
            Map.entry("router.vcs", Corner.VCS),
            Map.entry("router.buffer_flits", Corner.BUFFER_FLITS),
            Map.entry("traffic.packet_flits", Corner.PACKET_FLITS),
            Map.entry("network.link_latency", Corner.LATENCIES),
            Map.entry("network.bypass_latency", Corner.LATENCIES));

    private Coverage() {}

    /** A sentence that names each way in which the design is outside; absent if it is inside. */
    public static Optional<String> warning(NetworkDesign design) {
        List<String> gaps = new ArrayList<>();
        Object topology = design.resolved().get("network.topology");
        if (Arrays.stream(Scenario.Network.values()).map(Spelling::of).noneMatch(name -> name.equals(topology))) {
            gaps.add("the topology " + topology);
        }
        int mostNodes = Arrays.stream(Scenario.Network.values())
                .mapToInt(Scenario.Network::nodes)
                .max()
                .orElseThrow();
        if (design.topology().nodes() > mostNodes) {
            gaps.add(String.format(
                    Locale.ROOT,
                    "%,d nodes (tested up to %d)",
                    design.topology().nodes(),
                    mostNodes));
        }
        for (Map.Entry<String, List<Integer>> range : RANGES) {
            int most = Collections.max(range.getValue());
            if (design.resolved().get(range.getKey()) instanceof Number value && value.intValue() > most) {
                gaps.add(range.getKey() + " = " + value + " (tested up to " + most + ")");
            }
        }
        if (!design.faults().equals(Faults.NONE)) {
            gaps.add("failed links or nodes");
        }
        return gaps.isEmpty()
                ? Optional.empty()
                : Optional.of("the predictor's accuracy has not been measured with " + String.join(", ", gaps)
                        + "; --check compares it with the twin");
    }
}
