package weft.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.routing.Routes;
import weft.topology.Topology;

/**
 * The load on each link of a network that has no axes, for a picture.
 *
 * @param stages of each router; all are 0 unless the network is a multistage one
 * @param names of the routers, if a graph file names them
 * @param groupSize the routers in each group of a dragonfly
 */
public record StageMap(
        List<Integer> stages,
        List<Link> links,
        @Nullable List<String> names,
        @Nullable Integer groupSize) {
    /** One direction of a working link. */
    public record Link(int from, int to, int perMille) {}

    static StageMap of(Routes routes, LinkCounts counts, long cycles) {
        Topology topology = routes.topology();
        List<Link> links = new ArrayList<>();
        for (int router = 0; router < topology.routers(); router++) {
            for (int port = 0; port < topology.ports(); port++) {
                int next = routes.faults().neighbour(topology, router, port);
                if (next != Topology.NONE) {
                    links.add(new Link(router, next, (int) Math.round(1000.0 * counts.flits(router, port) / cycles)));
                }
            }
        }
        return new StageMap(
                topology.stages().isEmpty() ? Collections.nCopies(topology.routers(), 0) : topology.stages(),
                links,
                topology.routerNames().isEmpty() ? null : topology.routerNames(),
                topology.groupSize().isPresent() ? topology.groupSize().getAsInt() : null);
    }
}
