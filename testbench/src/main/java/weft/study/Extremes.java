package weft.study;

import static weft.study.Figure.Better.LESS;
import static weft.study.Figure.Better.MORE;
import static weft.study.Figure.Trait.INCLUDES_QUEUEING;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sender that a run served worst, and its busiest links. */
public record Extremes(@Figure(LESS) @Nullable NodeService worstNode, List<LinkLoad> busiestLinks) {
    /** How well one sender was served. It has no latency if none of its measured packets arrived. */
    public record NodeService(
            int node,
            @Figure(MORE) double acceptedLoad,

            @Figure(value = LESS, traits = INCLUDES_QUEUEING) @Nullable
            Double meanLatency) {}

    /** One direction of a link between two routers, and the flits that it carried in a cycle. */
    public record LinkLoad(int from, int to, String port, double load) {}
}
